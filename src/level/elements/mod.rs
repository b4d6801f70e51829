//! One file for each kind of element. The first few are what they build on.

pub mod element;
pub mod isometry;
pub mod painter;
pub mod template;
pub mod tidying;
pub mod waking;

pub mod backup;
pub mod camera;
pub mod drum;
pub mod guard;
pub mod power;
pub mod prop;
pub mod rock;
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
