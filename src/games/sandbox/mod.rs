//! The sandbox: everything in one room, all colliding, all watched and all draggable.

mod bodies;
mod decor;
mod game;
mod scene;
mod show;

pub use game::Sandbox;
