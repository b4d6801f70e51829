//! The sound device. With none there is silence, and no error.

#[cfg(any(windows, target_os = "macos", test))]
mod resampler;
mod source;

pub use source::{AudioSource, SAMPLE_RATE, Stereo};

#[cfg(target_family = "wasm")]
mod in_browser;
#[cfg(target_family = "wasm")]
pub use in_browser::AudioOutput;

#[cfg(not(target_family = "wasm"))]
mod on_thread;
#[cfg(not(target_family = "wasm"))]
pub use on_thread::AudioOutput;

// Each of these has a `play`, which goes on until the device fails.
#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;
