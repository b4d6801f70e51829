//! The title screen, with the demo pilot playing behind it.

mod backdrop;
mod layout;
mod painting;
mod screen;

pub use screen::MenuScreen;
