//! The entities of a game, and the part of a tick that every game shares.

mod access;
mod blueprint;
mod dragging;
mod entity;
mod hash;
mod show;
mod state;
mod tick;

pub use access::{EntityMut, EntityRef};
pub use blueprint::Blueprint;
pub use dragging::Dragging;
pub use entity::OPAQUE;
pub use state::World;
pub use tick::Hit;

#[cfg(test)]
mod tests;
