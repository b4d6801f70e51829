//! Lockdown, the game reversed: slide and turn the cameras until the thief finds no way in.

mod game;
mod watchers;

pub use game::Lockdown;

#[cfg(test)]
mod tests;
