//! Asteroids: eight waves in wrapping space and no end of them after, with a radar to aim.

mod bodies;
mod bosses;
mod choice;
mod dodging;
mod drift;
mod foes;
mod game;
mod hits;
mod hud;
mod mines;
mod painting;
mod phases;
mod pilot;
mod player;
mod radar;
mod roles;
mod scene;
mod show;
mod spawning;
mod upgrades;
mod waves;

pub use game::Asteroids;

#[cfg(test)]
mod tests;
