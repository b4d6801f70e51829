//! Cuts a long loop into slices of a few milliseconds.

use crate::platform::clock::Stopwatch;
use crate::platform::yield_now;

/// How long a loop runs before it yields, in seconds.
const SLICE: f64 = 0.002;
/// Reading the clock costs about as much as one quick step, so it is done once in this many.
const QUICK_STEPS: u32 = 128;

/// Make one before a loop, and await [`step`](Self::step) each time round. The first step always
/// yields, so that many short loops in a row cannot add up to one long slice.
pub struct SliceTimer {
    slice: Option<Stopwatch>,
    steps_between_readings: u32,
    steps_until_reading: u32,
}

impl SliceTimer {
    /// For steps that may each take a millisecond.
    pub fn for_slow_steps() -> Self {
        Self::reading_every(1)
    }

    /// For steps that each take a few microseconds at most.
    pub fn for_quick_steps() -> Self {
        Self::reading_every(QUICK_STEPS)
    }

    fn reading_every(steps: u32) -> Self {
        Self {
            slice: None,
            steps_between_readings: steps,
            steps_until_reading: 1,
        }
    }

    /// Yields if the slice has run its time.
    #[inline]
    pub async fn step(&mut self) {
        self.steps_until_reading -= 1;
        if self.steps_until_reading > 0 {
            return;
        }
        self.steps_until_reading = self.steps_between_readings;
        if self.slice.is_none_or(|slice| slice.seconds() >= SLICE) {
            yield_now().await;
            self.slice = Some(Stopwatch::start());
        }
    }
}
