//! What a sound device asks of the game.

use std::ops::{AddAssign, Mul};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// One sample for each ear, from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stereo {
    pub left: f32,
    pub right: f32,
}

impl AddAssign for Stereo {
    fn add_assign(&mut self, other: Self) {
        self.left += other.left;
        self.right += other.right;
    }
}

impl Mul<f32> for Stereo {
    type Output = Self;

    fn mul(self, gain: f32) -> Self {
        Self {
            left: self.left * gain,
            right: self.right * gain,
        }
    }
}

pub trait AudioSource: Send + 'static {
    /// Writes the next samples. It is called on the device's thread.
    fn fill(&mut self, samples: &mut [Stereo]);
}
