//! Drawing things. A new look is an arm in `looks.rs`, the function that it calls, and an arm in
//! `properties.rs`.

mod cameras;
mod items;
mod layers;
mod looks;
mod pen;
mod people;
mod properties;
mod scenery;
mod space;
mod status;
mod tanks;

pub use layers::{draw, draw_overhead};
pub use properties::{Collider, Properties, Side};
