//! When is a circle at a given place seen?
//!
//! Everything that watches repeats itself, so the answer is a few repeating windows of time
//! (`window`). Each kind of watcher adds its own: `cameras` solves them exactly, and `patrols`
//! samples them with a margin. A rock takes some away by its `shadows`, and adds its `bumps`. The gaps
//! between the windows are the circle's safe intervals.

mod alarm;
mod bias;
mod bumps;
mod cameras;
mod patrols;
mod shadow;
mod shadows;
mod spans;
mod sweep;
mod watchers;
mod window;

pub use alarm::Alarm;
pub use bias::Bias;
pub use watchers::Exposure;
pub use window::{JUST_AFTER, Seen, Window, next_safe_interval, trim};
