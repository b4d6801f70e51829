//! Stealth with the route search beside it, for the hint, the par time and the demo pilot.

use super::known_route::KnownRoute;
use super::plan_pilot::Pilot;
use super::stealth::Stealth;
use crate::frame::{Frame, Stat, TipTime};
use crate::input::{Command, Input};
use crate::level::Level;
use crate::route::Verdict;
use crate::scene::{Medal, Outcome, Scene, SearchJob, StateHasher};
use std::sync::Arc;

#[derive(Clone)]
pub struct Heist {
    game: Stealth,
    route: KnownRoute,
    pilot: Pilot,
    shows_hint: bool,
}

impl Heist {
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            game: Stealth::new(level),
            route: KnownRoute::default(),
            pilot: Pilot::default(),
            shows_hint: false,
        }
    }

    /// In seconds: the level's own, or else one from the unseen route, once that is known.
    fn par(&self) -> Option<f64> {
        if let Some(par) = self.game.level.mission.par {
            return Some(par);
        }
        // A tenth over, since keys steer in only eight directions, and then up to a half second.
        Some((self.route.seconds()? * 1.1 * 2.0).ceil() / 2.0)
    }

    fn show_par(&self, frame: &mut Frame) {
        if self.is_practice() {
            return;
        }
        let Some(par) = self.par() else {
            return;
        };
        let before_time = frame.hud.stats.len().saturating_sub(1);
        frame.hud.stats.insert(before_time, Stat::clock("par", par));
        if let Some(Outcome::Escaped { .. }) = self.outcome()
            && let Some(banner) = &mut frame.hud.banner
        {
            banner.lines.push(self.verdict_on(par));
        }
    }

    fn verdict_on(&self, par: f64) -> String {
        let needs_a_shortcut = self.route.seconds().is_some_and(|unseen| unseen > par);
        if self.game.time() <= par {
            format!("Within par of {par:.1} s")
        } else if needs_a_shortcut && !self.game.has_used_a_gadget() {
            format!("Over par of {par:.1} s. A gadget may open a quicker way.")
        } else {
            format!("Over par of {par:.1} s")
        }
    }

    fn show_hint(&self, frame: &mut Frame) {
        let revision = self.game.revision();
        let tip = match self.route.verdict(revision) {
            None => "Looking for a way…",
            Some(Verdict::Found) => "The ghost gets through unseen. Restart to walk beside it.",
            Some(_) => "No unseen way through was found.",
        };
        frame.hud.tip = tip.to_owned();
        frame.hud.tip_time = TipTime::Always;
        let radius = self.game.level.thief.radius;
        self.route.show(frame, revision, self.game.time(), radius);
    }
}

impl Scene for Heist {
    fn step(&mut self, input: &Input) {
        self.route.take_answers(&input.commands);
        for command in &input.commands {
            if *command == Command::ToggleHint {
                self.shows_hint = !self.shows_hint;
            }
        }
        self.game.step(input);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.game);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.game.frame();
        self.show_par(&mut frame);
        if self.shows_hint {
            self.show_hint(&mut frame);
        }
        frame
    }

    fn is_eventful(&self) -> bool {
        self.game.is_eventful()
    }

    fn pilot(&mut self) -> Input {
        if !self.game.level.mission.plan.is_empty() {
            return self.pilot.input(&self.game.seat());
        }
        match self.route.path() {
            [] => self.game.dash(),
            path => self.game.follow(path),
        }
    }

    fn memory_bytes(&self) -> usize {
        self.game.memory_bytes()
    }

    fn pending_search(&self) -> Option<u32> {
        self.route.pending_search(self.game.revision())
    }

    fn search_job(&self) -> Option<SearchJob> {
        Some(SearchJob {
            serial: self.pending_search()?,
            level: self.game.tuned_level(),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn is_practice(&self) -> bool {
        self.game.is_practice()
    }

    fn medals(&self) -> Vec<Medal> {
        let Some(Outcome::Escaped {
            unseen, fair: true, ..
        }) = self.outcome()
        else {
            return Vec::new();
        };
        let mut medals = vec![Medal::Escaped];
        if unseen {
            medals.push(Medal::NeverSeen);
        }
        if self.par().is_some_and(|par| self.game.time() <= par) {
            medals.push(Medal::WithinPar);
        }
        medals
    }
}
