//! Lockdown, the game reversed: buy, slide, turn and time the cameras until the thief finds no way in.
//!
//! No thief is simulated. All that watches keeps a timetable (`watchers`), the route search finds a
//! way through it, and `ghosts` walk that way. When there is none, the last one that there was is
//! tried once more (`last_try`).

mod advice;
mod cameras;
mod controls;
mod game;
mod ghosts;
mod last_try;
mod pilot;
mod scene;
mod show;
mod watchers;

pub use game::Lockdown;
pub use watchers::Watchers;

#[cfg(test)]
mod tests;
