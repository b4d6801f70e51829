//! Stealth: take all the loot and reach the exit before the suspicion meter fills.

mod cameras;
mod game;
mod guard;
mod setup;
mod show;

pub(super) use cameras::drag_cameras;
pub use game::Stealth;
pub(super) use setup::{Role, tuned_level, world_of};

#[cfg(test)]
mod tests;
