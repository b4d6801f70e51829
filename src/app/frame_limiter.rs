//! Keeping the frame rate down. Nothing else limits it where there is no vertical sync.

use crate::platform::clock::{self, Stopwatch};

pub struct FrameLimiter {
    frame: Stopwatch,
    /// Since anything last moved.
    idle: Stopwatch,
    is_resting: bool,
}

impl FrameLimiter {
    pub fn new() -> Self {
        Self {
            frame: Stopwatch::start(),
            idle: Stopwatch::start(),
            is_resting: false,
        }
    }

    /// Returns the seconds since the last frame began.
    pub fn begin_frame(&mut self) -> f64 {
        let last_frame = self.frame;
        self.frame = Stopwatch::start();
        last_frame.seconds()
    }

    /// Whether the last frame may have been made longer on purpose.
    pub fn is_resting(&self) -> bool {
        self.is_resting
    }

    /// Sleeps for what is left of the frame.
    pub fn end_frame(&mut self, is_idle: bool) {
        self.is_resting = is_idle;
        if !is_idle {
            self.idle = Stopwatch::start();
        }
        clock::sleep(shortest_frame(self.idle.seconds()) - self.frame.seconds());
    }
}

/// In seconds. Once nothing has moved for a while, frames come slowly to spare the battery. The
/// first key after that waits for up to one of them.
fn shortest_frame(idle_seconds: f64) -> f64 {
    if idle_seconds > 5.0 {
        0.25
    } else if idle_seconds > 0.7 {
        0.08
    } else {
        0.004
    }
}
