//! Gamepads, which may come and go at any time. All that are plugged in work as one.

mod event;

pub use event::{PadAxis, PadButton, PadEvent};

// What each system reports, as our events.
#[cfg(any(target_os = "linux", test))]
mod linux_codes;
#[cfg(any(target_family = "wasm", test))]
mod web_codes;

// Each has a `Gamepads`, whose `take_events` never waits.
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::Gamepads;

#[cfg(any(windows, target_os = "macos"))]
mod through_gilrs;
#[cfg(any(windows, target_os = "macos"))]
pub use through_gilrs::Gamepads;

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
mod web;
#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
pub use web::Gamepads;
