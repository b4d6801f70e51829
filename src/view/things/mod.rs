//! Drawing things. A new look is an arm in `looks.rs`, the function that it calls, and an arm in
//! `properties.rs`. On a lit floor, scenery is drawn by `room` instead.

mod arena;
mod cameras;
mod deep_space;
mod flat;
pub mod foes;
mod heist;
mod items;
mod layers;
mod looks;
mod outpost;
mod people;
mod properties;
mod rocks;
pub mod ships;
mod status;
mod tanks;

pub use layers::{draw, draw_overhead};
pub use properties::{Collider, Properties, Side, Structure};
