//! The title screen, with the demo pilot playing behind it.

mod backdrop;
mod hint_row;
mod layout;
mod level_tools;
mod own_levels;
mod painting;
mod screen;
mod shelf;
mod strip;
mod thumbnails;

pub use screen::MenuScreen;

#[cfg(test)]
mod tests;
