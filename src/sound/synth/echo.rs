//! An echo that goes from ear to ear.

use super::delay_line::DelayLine;
use super::glide::samples_in;
use crate::platform::audio::Stereo;

/// What each repeat keeps of the one before.
const FEEDBACK: f32 = 0.55;
const BRIGHTNESS: f32 = 0.4;

pub struct Echo {
    left: DelayLine,
    right: DelayLine,
}

impl Echo {
    pub fn new(seconds: f32) -> Self {
        Self {
            left: DelayLine::new(samples_in(seconds)),
            right: DelayLine::new(samples_in(seconds)),
        }
    }

    pub fn apply(&mut self, input: f32) -> Stereo {
        let left = self.left.output();
        let right = self.right.output();
        self.left.push_dulled(input + right * FEEDBACK, BRIGHTNESS);
        self.right.push_dulled(left * FEEDBACK, BRIGHTNESS);
        Stereo { left, right }
    }
}
