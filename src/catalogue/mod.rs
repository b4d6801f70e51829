//! The list of all scenes, and how to set one up.

mod entries;
mod group;
mod levels;
mod setup;

pub use entries::{CATALOGUE, Entry};
pub use group::Group;
#[cfg(test)]
pub use levels::built_in_arenas;
pub use setup::SceneSetup;

#[cfg(test)]
mod tests;
