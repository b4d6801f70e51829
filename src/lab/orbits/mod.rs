//! A planet, its ship and the ship's drone: each is placed only by its parent's transform.

mod chain;
mod exhibit;

pub use exhibit::Orbits;
