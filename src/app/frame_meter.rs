//! How fast frames come.

use crate::platform::log;

/// In seconds.
const PERIOD: f64 = 2.0;

#[derive(Default)]
pub struct FrameMeter {
    frames: u32,
    seconds: f64,
}

impl FrameMeter {
    pub fn add(&mut self, seconds: f64, _own: f64) {
        self.frames += 1;
        self.seconds += seconds;
        if self.seconds >= PERIOD {
            log::line(format_args!("frames {}", self.frames));
            *self = Self::default();
        }
    }
}
