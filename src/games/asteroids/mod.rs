//! Asteroids: eight waves of rocks and raiders in wrapping space, with a radar to aim.

mod bodies;
mod game;
mod hits;
mod pilot;
mod player;
mod scene;
mod show;
mod steering;
mod waves;

pub use game::Asteroids;

#[cfg(test)]
mod tests;
