//! The level editor's rules: selection, edits, undo and its file. It knows nothing of the window,
//! and works on any kind of element through [`level::Kind`](crate::level::Kind).

mod adding;
mod document;
mod edition;
mod findings;
mod item;
mod picture;
mod properties;
mod recovery;
mod snapping;
mod state;
mod viewing;

pub use adding::NewItem;
pub use document::{Document, Notice, Opening, SaveError};
pub use findings::{Findings, Measured, Searched};
pub use item::Item;
pub use state::Editor;

#[cfg(test)]
mod tests;
