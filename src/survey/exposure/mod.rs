//! When is a circle at a given place seen?
//!
//! Everything that watches repeats itself, so the answer is a few repeating windows of time
//! (`window`). Each kind of watcher adds its own: `cameras` solves them exactly, and `patrols`
//! samples them with a margin. The gaps between the windows are the circle's safe intervals.

mod bias;
mod cameras;
mod patrols;
mod spans;
mod watchers;
mod window;

pub use bias::Bias;
pub use watchers::Exposure;
pub use window::{JUST_AFTER, SafeInterval, Seen, Window, next_safe_interval, trim};
