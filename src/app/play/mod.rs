//! Playing a scene: events become inputs, inputs become ticks, and ticks become frames.

// The run.
mod pacing;
mod results;
mod scene_input;
mod scene_runner;
mod scorecard;
mod stick_input;

// What is laid over it.
mod action;
mod ending;
mod highlight;
mod hint_place;
mod hints;
mod pause_menu;
mod question;
mod results_card;
mod rewind;

// The screen: what it holds, does and draws, and its update.
mod drawing;
mod endless;
mod events;
mod performing;
mod screen;
mod state;

pub use state::PlayScreen;

#[cfg(test)]
mod tests;
