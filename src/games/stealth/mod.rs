//! Stealth: take all the loot and reach the exit before the suspicion meter fills.

mod cameras;
mod game;
mod guard;
mod setup;
mod show;

pub use game::Stealth;
pub(super) use setup::{Role, world_of};

#[cfg(test)]
mod tests;
