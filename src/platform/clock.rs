//! Real time, in seconds. Game time is counted in ticks, and never comes from here.

use std::time::{Duration, Instant, UNIX_EPOCH};

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    started: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
        }
    }

    /// Since it was started.
    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

/// It returns at once if `seconds` is not above 0.
pub fn sleep(seconds: f64) {
    if let Ok(duration) = Duration::try_from_secs_f64(seconds) {
        std::thread::sleep(duration);
    }
}

/// A seed for a game that nobody has chosen one for.
pub fn fresh_seed() -> u64 {
    let since_epoch = UNIX_EPOCH.elapsed().unwrap_or_default();
    since_epoch.as_millis() as u64
}

/// Whole days since 1970 began, in UTC, so that the day turns at one moment for everybody.
pub fn today() -> u64 {
    const DAY: u64 = 24 * 60 * 60;
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / DAY
}
