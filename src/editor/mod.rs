//! The level editor's rules: selection, edits, undo and its file. It knows nothing of the window,
//! and works on any kind of element through [`level::Kind`](crate::level::Kind).

mod aiming;
mod arranging;
mod camera_marks;
mod copying;
mod document;
mod edition;
mod findings;
mod item;
mod measures;
mod picture;
mod pointing;
mod properties;
mod recovery;
mod room_cover;
mod selecting;
mod sketching;
mod snapping;
mod state;
mod tool;
mod underlay;
mod viewing;

pub use aiming::{AimGoal, Aimer, GainHint};
pub use document::{Document, Notice, Opening, SaveError};
pub use findings::{Findings, Measured, Searched};
pub use item::Item;
pub use room_cover::RoomCover;
pub use state::Editor;
pub use tool::{Tool, ToolGroup};

#[cfg(test)]
mod tests;
