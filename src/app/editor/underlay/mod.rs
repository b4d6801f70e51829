//! The picture under the editor's floor: showing it, scaling it, and its part of the panel.

mod controls;
mod loading;

pub use controls::UnderlayControls;
