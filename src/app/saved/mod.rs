//! What is kept from one run of the program to the next: settings, progress and recent levels.

mod bindings;
mod progress;
mod recent;
mod settings;
mod store;

pub use bindings::{ACTIONS, Bindings, Rebinding, key_label};
pub use progress::{Best, PlayerProgress, RunKind, progress_name};
pub use recent::RecentLevels;
pub use settings::Settings;
pub use store::Store;

#[cfg(test)]
mod tests;
