//! An enemy's gun. It always aims before it fires, which is the player's warning.

use crate::scene::{HashState, StateHasher};

/// From having a target to firing at it.
pub(super) const AIM_TICKS: u32 = 32;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gun {
    /// The tick at which it may begin to aim.
    loaded_at: u32,
    /// For how long it has been on its target.
    pub ticks_aimed: u32,
}

impl Gun {
    pub fn is_loaded(&self, tick: u32) -> bool {
        tick >= self.loaded_at
    }

    /// Aims for a tick, and returns whether that makes it ready to fire.
    pub fn aim(&mut self, tick: u32) -> bool {
        if self.is_loaded(tick) {
            self.ticks_aimed += 1;
        }
        self.ticks_aimed >= AIM_TICKS
    }

    pub fn lose_target(&mut self) {
        self.ticks_aimed = 0;
    }

    pub fn reload_until(&mut self, tick: u32) {
        self.loaded_at = tick;
        self.ticks_aimed = 0;
    }
}

impl HashState for Gun {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.loaded_at);
        hasher.add(&self.ticks_aimed);
    }
}
