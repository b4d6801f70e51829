//! From the frames that the screen gives to the ticks that the game needs.

use crate::time::TICK;

/// After a stall the game goes on from where it was; it does not race to catch up.
const MOST_TICKS_A_FRAME: u32 = 6;
/// In ticks. Frames that add up to a whole tick must not fall short of it by rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Default)]
pub struct TickTimer {
    /// The part of a tick that has passed since the last fell due.
    remainder: f64,
}

impl TickTimer {
    /// Returns how many ticks fall due.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        self.remainder += seconds / TICK;
        let due = (self.remainder + ROUNDING).floor();
        self.remainder -= due;
        (due as u32).min(MOST_TICKS_A_FRAME)
    }

    /// How far to draw behind the latest tick, from 0 to 1, for motion to be even.
    pub fn lag(&self) -> f64 {
        (1.0 - self.remainder).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stall_is_not_made_up() {
        let mut timer = TickTimer::default();
        assert_eq!(timer.advance(600.0), MOST_TICKS_A_FRAME);
        assert_eq!(timer.advance(TICK), 1);
    }
}
