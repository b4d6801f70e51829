//! Things in a level that its author probably did not mean.

mod arena;
mod checks;
mod hairlines;
mod idle_cameras;
mod warning;

pub use warning::Warning;
