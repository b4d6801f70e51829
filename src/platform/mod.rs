//! Everything that differs from one kind of computer to another. No other module touches files,
//! clocks, threads or devices.

pub mod audio;
pub mod clock;
pub mod command_line;
pub mod files;
pub mod fonts;
pub mod gamepad;
pub mod interrupt;
pub mod log;
pub mod page;
mod system;
pub mod terminal;
pub mod window;
mod work;

#[cfg(target_family = "wasm")]
mod browser;

#[cfg_attr(target_family = "wasm", path = "no_ffmpeg.rs")]
mod ffmpeg;

pub use ffmpeg::Ffmpeg;
pub use system::System;
pub use work::{Cancel, Job, JobState, Progress, run_jobs, run_to_end, yield_now};
