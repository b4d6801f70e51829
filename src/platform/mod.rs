//! Everything that differs from one kind of computer to another. No other module touches files,
//! clocks, threads or devices.

pub mod clock;
mod ffmpeg;
pub mod files;
pub mod interrupt;
pub mod log;
mod work;

pub use ffmpeg::Ffmpeg;
pub use work::{Cancel, Progress, run_to_end, yield_now};
