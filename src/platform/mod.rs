//! Everything that differs from one kind of computer to another. No other module touches files,
//! clocks, threads or devices.

pub mod audio;
pub mod clock;
pub mod command_line;
mod ffmpeg;
pub mod files;
pub mod fonts;
pub mod interrupt;
pub mod log;
pub mod window;
mod work;

pub use ffmpeg::Ffmpeg;
pub use work::{Cancel, Job, JobState, Progress, run_to_end, yield_now};
