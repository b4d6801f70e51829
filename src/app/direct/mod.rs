//! The screen on which a clip is directed, and a script is watched.

mod lanes;
mod marks;
mod panel;
mod picture_size;
mod preview;
mod screen;
mod tools;

pub use screen::DirectScreen;

#[cfg(test)]
mod tests;
