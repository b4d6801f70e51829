//! The editor's screen: the floor on the left, and its panel on the right.

mod action;
mod dialog;
mod file_browser;
mod history;
mod keys;
mod mouse;
mod open_file;
mod panel;
mod preview;
mod screen;
mod survey;
mod values;

pub use screen::EditorScreen;
