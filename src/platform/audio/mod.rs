//! The sound device. With none there is silence, and no error.
//!
//! Each kind of computer has an `AudioOutput`, which plays whatever its source gives for as long as
//! it is kept.

mod source;

pub use source::{AudioSource, SAMPLE_RATE, Stereo};

#[cfg(target_os = "linux")]
mod pulse;
#[cfg(target_os = "linux")]
pub use pulse::AudioOutput;

#[cfg(any(windows, target_os = "macos"))]
mod tiny;
#[cfg(any(windows, target_os = "macos"))]
pub use tiny::AudioOutput;

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
mod silent;
#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
pub use silent::AudioOutput;
