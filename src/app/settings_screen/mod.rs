//! The settings screen.

mod form;
mod screen;

pub use screen::SettingsScreen;
