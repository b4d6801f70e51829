//! One file for each kind of element. `element` and `diagram` are what they all build on.

pub mod diagram;
pub mod element;

pub mod camera;
pub mod guard;
pub mod room;
pub mod tank;
pub mod wall;

// Parts of a wall.
pub mod line;
pub mod material;
pub mod wall_shape;
