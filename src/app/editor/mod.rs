//! The editor's screen: the floor, between its tools and its values.

mod action;
mod aim_page;
mod dialog;
mod events;
mod file_browser;
mod hints;
mod history;
mod icons;
mod importing;
mod keys;
mod modal;
mod mouse;
mod open_file;
mod palette;
mod panel;
mod performing;
mod plan_export;
mod preview;
mod report;
mod screen;
mod state;
mod style;
mod survey;
mod top_bar;
mod underlay;
mod values;

pub use state::EditorScreen;
