//! Playing a scene: events become inputs, inputs become ticks, and ticks become frames.

mod results;
mod scene_input;
mod scene_runner;
mod scorecard;
mod screen;

pub use screen::PlayScreen;

#[cfg(test)]
mod tests;
