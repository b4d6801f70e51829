//! Blasts, sparks, shake, and the marks that they leave. Each is a pure function of its age, so it
//! plays backward too.

mod burst;
mod explosions;
mod marks;
mod passes;
mod signals;

pub use passes::{draw_bursts, draw_light, draw_remains, draw_stains, shake};
