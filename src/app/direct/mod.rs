//! The screen on which a clip is directed, and a script is watched.

mod areas;
mod events;
mod lanes;
mod marks;
mod panel;
mod performing;
mod picture_size;
mod preview;
mod screen;
mod state;
mod tools;

pub use state::DirectScreen;

#[cfg(test)]
mod tests;
