//! Drawing things. A new look is one arm in `looks.rs`, and the function that it calls.

mod cameras;
mod items;
mod layers;
mod looks;
mod pen;
mod people;
mod scenery;
mod space;
mod status;
mod tanks;

pub use layers::{draw, draw_overhead};
