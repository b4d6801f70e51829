//! Stealth: take all the loot and reach the exit. Being seen for long raises an alarm, which shuts
//! the exit and sets the guards hunting.

mod alarm;
mod cameras;
mod coin;
mod gadgets;
mod game;
mod guard;
mod hud;
mod setup;
mod show;
mod squad;
mod suspicion;

pub use game::Stealth;
pub(super) use setup::{Role, world_of};

#[cfg(test)]
mod tests;
