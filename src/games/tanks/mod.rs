//! Tanks: every shot gives your place away, and every enemy is armoured on the side that it watches.

mod arena;
mod bodies;
mod enemy;
mod flight;
mod game;
mod gun;
mod hits;
mod marks;
mod model;
mod mortar;
mod pilot;
mod places;
mod player;
mod scene;
mod show;
mod spawning;

pub use game::Tanks;

#[cfg(test)]
mod tests;
