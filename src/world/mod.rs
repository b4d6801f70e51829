//! The entities of a game, and the part of a tick that every game shares.

mod drag;
mod entity;
mod state;

pub use drag::Dragging;
pub use entity::Entity;
pub use state::{Hit, LeanPass, World};
