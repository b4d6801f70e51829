//! A value that settles, a sample at a time.

use crate::platform::audio::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;
/// Far under hearing, and far above the denormal numbers, with which arithmetic is slow.
pub const NEGLIGIBLE: f32 = 1e-12;

pub fn samples_in(seconds: f32) -> u32 {
    (seconds * RATE) as u32
}

pub struct Glide {
    target: f32,
    offset: f32,
    /// What each sample keeps of the offset.
    kept: f32,
}

impl Glide {
    /// It goes 63% of the way in `seconds`.
    pub fn new(from: f32, to: f32, seconds: f32) -> Self {
        Self {
            target: to,
            offset: from - to,
            kept: libm::expf(-1.0 / (seconds * RATE)),
        }
    }

    pub fn advance(&mut self) -> f32 {
        if self.offset.abs() > NEGLIGIBLE {
            self.offset *= self.kept;
        }
        self.target + self.offset
    }
}
