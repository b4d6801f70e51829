//! Tanks: clear arenas of enemies that hunt by sight.

mod arena;
mod bodies;
mod enemy;
mod game;
mod hits;
mod model;
mod pilot;
mod player;
mod scene;
mod show;
mod spawning;

pub use game::Tanks;

#[cfg(test)]
mod tests;
