//! An alarm, and what the guards believe while it sounds.

use super::suspicion::Witness;
use crate::geometry::{Angle, DVec2};
use crate::scene::{HashState, StateHasher};

/// The seconds for which guards search, once the first has got to where the thief was.
pub(super) const SEARCH_TIME: f64 = 4.0;

/// What told the guards where the thief is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clue {
    Sight,
    /// These two are wired.
    Loot,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The guards know just where the thief is.
    Found,
    /// They are on their way to where the thief was.
    Lost,
    Searching,
}

/// Where the guards think that the thief is, and which way the thief was going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trail {
    pub at: DVec2,
    pub heading: Angle,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Alarm {
    pub raised_by: Witness,
    /// The tick at which it was raised.
    pub began: u32,
    pub trail: Trail,
    pub stage: Stage,
    /// The one that last put the guards back on the trail.
    pub clue: Clue,
    /// In seconds.
    pub search_left: f64,
}

impl Alarm {
    pub fn raise(raised_by: Witness, trail: Trail, tick: u32) -> Self {
        Self {
            raised_by,
            began: tick,
            trail,
            stage: Stage::Found,
            clue: Clue::Sight,
            search_left: SEARCH_TIME,
        }
    }

    pub fn find_thief(&mut self, clue: Clue, trail: Trail) {
        if self.has_lost_thief() {
            self.clue = clue;
        }
        self.trail = trail;
        self.stage = Stage::Found;
        self.search_left = SEARCH_TIME;
    }

    /// Lets some seconds go by with no clue.
    pub fn go_cold(&mut self, seconds: f64, has_a_guard_arrived: bool) {
        match self.stage {
            Stage::Found => self.stage = Stage::Lost,
            Stage::Lost if has_a_guard_arrived => self.stage = Stage::Searching,
            Stage::Lost => {}
            Stage::Searching => self.search_left -= seconds,
        }
    }

    /// A noise moves the hunt, but makes it no longer. It fools nobody who has the thief in sight.
    pub fn mislead(&mut self, noise: Trail) {
        if self.has_lost_thief() {
            self.trail = noise;
        }
    }

    pub fn has_lost_thief(&self) -> bool {
        self.stage != Stage::Found
    }

    pub fn is_over(&self) -> bool {
        self.search_left <= 0.0
    }
}

impl HashState for Alarm {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.trail.at);
        hasher.add(&self.trail.heading);
        hasher.add(&(self.stage as u32));
        hasher.add(&self.search_left);
    }
}
