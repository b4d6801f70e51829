//! The list of all scenes, and how to set one up.

mod entries;
mod group;
mod levels;
mod setup;

pub use entries::{CATALOGUE, Entry};
pub use group::Group;
pub use setup::SceneSetup;

#[cfg(test)]
mod soak;
#[cfg(test)]
mod tests;
