//! Game time, which is counted in ticks.

/// Ticks in a second. Replays count in ticks, so changing it changes their format.
pub const TICK_RATE: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f64 = 1.0 / TICK_RATE as f64;

/// A count of ticks, in seconds.
pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICK_RATE)
}

/// The count of ticks that is nearest to so many seconds.
pub fn nearest_tick(seconds: f64) -> u32 {
    (seconds * f64::from(TICK_RATE)).round() as u32
}

/// The nearest time that is on a tick.
pub fn on_tick(time: f64) -> f64 {
    seconds(nearest_tick(time))
}

/// How far a move with a smooth start and stop has got at a fraction of its time, from 0 to 1.
pub fn smoothed(fraction: f64) -> f64 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}
