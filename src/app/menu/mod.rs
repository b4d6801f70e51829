//! The title screen, with the demo pilot playing behind it.

mod backdrop;
mod drawing;
mod events;
mod hint_row;
mod layout;
mod level_tools;
mod own_levels;
mod painting;
mod screen;
mod shelf;
mod state;
mod strip;
mod thumbnails;

pub use state::MenuScreen;

#[cfg(test)]
mod tests;
