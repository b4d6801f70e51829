//! The textures, all made by code. Each is made when it is first needed, and then kept.
//!
//! A surface is a function from a place on its tile, from 0 to 1 each way, to its colour in full
//! light. It uses only arithmetic and square roots, so it is the same on every platform.

mod fabric;
mod foliage;
mod library;
mod metal;
mod paint;
mod sky;
mod stone;
mod terrain;
mod wood;

pub use library::Art;
pub use paint::TILE;
