//! Stealth with the route search beside it, for the hint, the par time and the demo pilot.

use crate::frame::{Frame, Hint, Stat};
use crate::games::stealth::Stealth;
use crate::input::{Command, Input};
use crate::level::Level;
use crate::route::{RouteAnswer, Verdict};
use crate::scene::{Outcome, Scene, SearchJob};
use std::sync::Arc;

#[derive(Clone)]
pub struct Heist {
    game: Stealth,
    route: Option<RouteAnswer>,
    hinting: bool,
}

impl Heist {
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            game: Stealth::new(level),
            route: None,
            hinting: false,
        }
    }
}

impl Scene for Heist {
    fn step(&mut self, input: &Input) {
        for command in &input.commands {
            match command {
                Command::Found(finding) => self.route = Some(finding.clone()),
                Command::ToggleHint => self.hinting = !self.hinting,
                _ => {}
            }
        }
        self.game.step(input);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.game.frame();
        frame.hud.hints.push(Hint::named("G", "hint"));
        let fresh = self.pending_search().is_none();
        let par = self
            .route
            .as_ref()
            .and_then(|route| route.path.last())
            .map(|last| par(last.time));
        frame.hud.stats.push(Stat::new(
            "par",
            par.map_or("–".to_owned(), |par| format!("{par:.1}")),
        ));
        if let Some((banner, par)) = frame
            .hud
            .banner
            .as_mut()
            .zip(par)
            .filter(|_| self.outcome().and_then(Outcome::won) == Some(true))
        {
            banner.lines.push(format!(
                "{} par of {par:.1} s",
                if self.game.time() <= par {
                    "Within"
                } else {
                    "Over"
                }
            ));
        }
        if self.hinting {
            frame.hud.tip = match self
                .route
                .as_ref()
                .filter(|_| fresh)
                .map(|route| route.verdict)
            {
                None => "Looking for a way…",
                Some(Verdict::Found) => "The ghost gets through unseen. Restart to walk beside it.",
                Some(_) => "No unseen way through was found.",
            }
            .to_owned();
            if let Some(route) = &self.route {
                frame.show_route(
                    &route.path,
                    self.game.time(),
                    self.game.level.thief.radius,
                    if fresh {
                        crate::frame::RouteAge::Fresh
                    } else {
                        crate::frame::RouteAge::Stale
                    },
                );
            }
        }
        frame
    }

    fn pilot(&mut self) -> Input {
        match self
            .route
            .as_ref()
            .filter(|route| route.verdict == Verdict::Found)
        {
            Some(route) => self.game.follow(&route.path),
            // With no safe way, make a dash for it.
            None => Input {
                stick: Some(self.game.dash().into()),
                ..Input::default()
            },
        }
    }

    fn memory_bytes(&self) -> usize {
        self.game.memory_bytes()
    }

    fn pending_search(&self) -> Option<u32> {
        Some(self.game.tunings()).filter(|serial| {
            self.route
                .as_ref()
                .is_none_or(|route| route.serial != *serial)
        })
    }

    fn search_job(&self) -> Option<SearchJob> {
        self.pending_search().map(|serial| SearchJob {
            serial,
            level: self.game.tuned_level(),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}

/// The route's time with a little over, since keys steer in only eight directions.
fn par(route_time: f64) -> f64 {
    (route_time * 1.1 * 2.0).ceil() / 2.0
}
