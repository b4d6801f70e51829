//! When is a circle at a given place seen?
//!
//! Everything that watches repeats itself, so the answer is a few repeating windows of time
//! (`window`). Each kind of watcher adds its own: `cameras` solves them exactly, and `patrols`
//! samples them with a margin. The gaps between the windows are the circle's safe intervals.

mod bias;
mod cameras;
mod look;
mod patrols;
mod spans;
mod watchers;
mod window;

pub use bias::Bias;
pub use look::{Look, When};
pub use watchers::Exposure;
#[cfg(test)]
pub use window::Seen;
pub use window::{JUST_AFTER, Window, next_safe_interval, trim};
