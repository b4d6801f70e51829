//! The lab: exhibits that each run the real geometry. The deliberately wrong methods live here and
//! nowhere else.
//!
//! `circles` is the shortest, and the one to read first. `support` has what they all share.

mod bat;
mod boxes;
mod bullets;
mod circles;
mod cones;
mod hitboxes;
mod listing;
mod orbits;
mod outlines;
mod support;
mod swarm;
mod transforms;

pub use cones::{MOST_CAMERAS, open_scenario};
pub use listing::EXHIBITS;

#[cfg(test)]
mod tests;
