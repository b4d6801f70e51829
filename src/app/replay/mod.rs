//! Watching a replay, and taking it over.

mod screen;
mod takeover;

pub use screen::ReplayScreen;

#[cfg(test)]
mod tests;
