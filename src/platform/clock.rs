//! Real time, in seconds. Game time is counted in ticks, and never comes from here.

#[cfg(target_family = "wasm")]
use super::browser::{seconds, seconds_since_1970};

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    started: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: seconds() }
    }

    /// Since it was started.
    pub fn seconds(&self) -> f64 {
        seconds() - self.started
    }
}

/// It returns at once if `seconds` is not above 0, and in a browser, which paces its own frames.
pub fn sleep(seconds: f64) {
    if !super::System::is_web()
        && let Ok(duration) = std::time::Duration::try_from_secs_f64(seconds)
    {
        std::thread::sleep(duration);
    }
}

/// A seed for a game that nobody has chosen one for.
pub fn fresh_seed() -> u64 {
    (seconds_since_1970() * 1000.0) as u64
}

/// Whole days since 1970 began, in UTC, so that the day turns at one moment for everybody.
pub fn today() -> u64 {
    const DAY: u64 = 24 * 60 * 60;
    seconds_since_1970() as u64 / DAY
}

/// Since it was first asked. It never goes back.
#[cfg(not(target_family = "wasm"))]
fn seconds() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static FIRST_ASKED: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_ASKED.elapsed().as_secs_f64()
}

#[cfg(not(target_family = "wasm"))]
fn seconds_since_1970() -> f64 {
    let since = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    since.as_secs_f64()
}
