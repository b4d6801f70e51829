//! Holding real time back from a game for a moment. The rules know nothing of it.

use crate::frame::Effect;

const FREEZE_SECONDS: f64 = 0.07;
const EASE_IN_SECONDS: f64 = 1.0;
const EASE_IN_FIRST_SPEED: f64 = 0.3;

#[derive(Default)]
pub struct Pacing {
    freeze_left: f64,
    ease_in_left: f64,
}

impl Pacing {
    /// Freezes for a moment if there is a kill among the effects that `earlier` lacks.
    pub fn freeze_on_kill(&mut self, earlier: &[Effect], effects: &[Effect]) {
        for effect in effects {
            if effect.is_kill() && !earlier.contains(effect) {
                self.freeze_left = FREEZE_SECONDS;
            }
        }
    }

    /// Starts slowly, and comes up to speed.
    pub fn ease_in(&mut self) {
        self.ease_in_left = EASE_IN_SECONDS;
    }

    /// How much of so many real seconds the game gets.
    pub fn take(&mut self, seconds: f64) -> f64 {
        let frozen = seconds.min(self.freeze_left);
        self.freeze_left -= frozen;
        let slowness = (1.0 - EASE_IN_FIRST_SPEED) * self.ease_in_left / EASE_IN_SECONDS;
        self.ease_in_left = (self.ease_in_left - seconds).max(0.0);
        (seconds - frozen) * (1.0 - slowness)
    }
}
