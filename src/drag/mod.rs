//! Dragging with undo. Play, the lab and the editor all do it through a [`Dragger`].

mod camera;
mod dragger;
mod handle;
mod snap;
mod undo;

pub use dragger::{Drag, Draggable, Dragger, Edit};
pub use handle::{Grip, Handle, Part};
pub use snap::Snap;

#[cfg(test)]
mod tests;
