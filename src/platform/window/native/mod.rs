//! What the window library does not tell or do, asked of the system itself.

mod devices;

pub use devices::{Devices, Symbols, WINDOW_CLASS};

// Each has a `Native`, `refuse_drops` and `screen_pixels`.
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
pub use x11::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
pub use macos::*;

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
mod other;
#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
pub use other::*;
