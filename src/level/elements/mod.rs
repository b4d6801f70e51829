//! One file for each kind of element. `element` and `painter` are what they all build on.

pub mod element;
pub mod painter;

pub mod camera;
pub mod guard;
pub mod prop;
pub mod room;
pub mod tank;
pub mod wall;

// Parts of a wall.
pub mod blocks;
pub mod crossed_outline;
mod fill;
pub mod line;
pub mod material;
pub mod wall_shape;
