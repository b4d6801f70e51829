//! A room with its pilot and its hint, and what else every scene offers.

use super::room::{Ending, Room};
use super::{hud, show};
use crate::frame::Frame;
use crate::games::known_route::KnownRoute;
use crate::games::plan_pilot::{CameraPose, Pilot, Seat};
use crate::input::{Command, Input};
use crate::level::{Challenge, Level};
use crate::route::{Waypoint, position_at};
use crate::scene::{HashState, Medal, Outcome, Scene, SearchJob, StateHasher};
use crate::time::TICK;
use std::sync::Arc;

/// No camera is changed in a way that a route could use, so there is only ever one search.
const SEARCH: u32 = 0;

#[derive(Clone)]
pub struct BlindSpot {
    pub(super) room: Room,
    pilot: Pilot,
    /// Only for a room with no plan.
    route: KnownRoute,
    shows_hint: bool,
}

impl BlindSpot {
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            room: Room::new(level),
            pilot: Pilot::default(),
            route: KnownRoute::default(),
            shows_hint: false,
        }
    }

    #[cfg(test)]
    pub fn with_sloppy_pilot(mut self, sloppiness: crate::games::plan_pilot::Sloppiness) -> Self {
        self.pilot.sloppiness = sloppiness;
        self
    }

    fn has_plan(&self) -> bool {
        !self.room.level.mission.plan.is_empty()
    }
}

impl Scene for BlindSpot {
    fn step(&mut self, input: &Input) {
        self.route.take_answers(&input.commands);
        for command in &input.commands {
            if *command == Command::ToggleHint {
                self.shows_hint = !self.shows_hint;
            }
        }
        self.room.step(input);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.room);
    }

    fn frame(&self) -> Frame {
        let mut frame = show::frame(&self.room);
        frame.hud = hud::hud(&self.room);
        if self.shows_hint && self.has_plan() {
            show::add_plan(&self.room.level, &mut frame);
        } else if self.shows_hint {
            let radius = self.room.level.thief.radius;
            self.route
                .show(&mut frame, SEARCH, self.room.time(), radius);
        }
        frame
    }

    fn is_eventful(&self) -> bool {
        self.room.world.is_eventful()
    }

    fn pilot(&mut self) -> Input {
        if self.has_plan() {
            return self.pilot.input(&self.room.seat());
        }
        self.room.follow(self.route.path())
    }

    fn memory_bytes(&self) -> usize {
        self.room.world.memory_bytes()
    }

    fn pending_search(&self) -> Option<u32> {
        if self.has_plan() {
            return None;
        }
        self.route.pending_search(SEARCH)
    }

    fn search_job(&self) -> Option<SearchJob> {
        Some(SearchJob {
            serial: self.pending_search()?,
            level: Level::clone(&self.room.level),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.room.outcome()
    }

    fn medals(&self) -> Vec<Medal> {
        let room = &self.room;
        if room.ending != Some(Ending::Escaped) {
            return Vec::new();
        }
        let mission = &room.level.mission;
        let mut medals = vec![Medal::Escaped];
        if mission.par.is_none_or(|par| room.time() <= par) {
            medals.push(Medal::WithinPar);
        }
        let has_met_challenge = match mission.challenge {
            Challenge::NeverMarked => !room.stats.was_marked,
            Challenge::NoTether => room.stats.tethers == 0,
            Challenge::EveryTank => room.tanks.is_empty(),
            Challenge::NoShellWasted => room.stats.wasted_shells == 0,
            Challenge::EchoesToSpare => room.echoes_left() >= 2,
        };
        if has_met_challenge {
            medals.push(mission.challenge.into());
        }
        medals
    }
}

impl Room {
    fn seat(&self) -> Seat<'_> {
        let tags = self.cameras.iter().map(|camera| camera.tag);
        Seat {
            level: &self.level,
            time: self.time(),
            thief_at: self.thief_at(),
            cameras: CameraPose::of_each(&self.world, tags),
            coin_aim: None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Escaped => Outcome::Escaped {
                ticks: (self.time() / TICK).round() as u32,
                unseen: !self.stats.was_marked,
                fair: true,
            },
            Ending::Killed(_) => Outcome::Caught,
        })
    }

    /// The input that keeps the thief on a timed path.
    pub fn follow(&self, path: &[Waypoint]) -> Input {
        let at = self.thief_at();
        let to = position_at(path, self.time() + TICK).unwrap_or(at);
        Input::steered((to - at) / (self.level.thief.speed * TICK))
    }
}

impl HashState for Room {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.world.time());
        hasher.add(&self.cameras[..]);
        hasher.add(&self.tanks[..]);
        hasher.add(&self.lanes[..]);
        hasher.add(&self.tether);
        hasher.add(&self.echo);
        hasher.add(&u32::from(self.held.0));
        hasher.add(&self.alarm_at);
        let stats = self.stats;
        hasher.add(&stats.was_marked);
        hasher.add(&[stats.tethers, stats.echoes, stats.wasted_shells][..]);
        hasher.add(&self.ending.map(|ending| ending == Ending::Escaped));
    }
}
