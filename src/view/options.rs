//! What to draw besides the scene itself.

use super::legend::Legend;
use super::subject::Subject;
use super::texture::Mipmap;
use super::title_card::TitleCard;
use crate::geometry::Rect;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Hides the bars and the panel.
    pub bare: bool,
    pub overlays: Overlays,
    pub motion: Motion,
    pub caption: String,
    pub title: Option<TitleCard>,
    pub inspected: Option<Subject>,
    /// In a clip it has to be read from farther off, and in a few seconds.
    pub has_large_explanations: bool,
    pub legend: Legend,
    /// Milliseconds for each of the latest ticks. Only the window knows them.
    pub timings: Vec<f64>,
    pub underlay: Option<Underlay>,
}

/// A picture on the editor's floor. It is too large to be part of a frame, so no clip has it.
#[derive(Clone, Debug)]
pub struct Underlay {
    pub area: Rect,
    /// Its ink, in white.
    pub textures: Arc<Mipmap>,
}

/// Which of these are drawn over the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    pub hitboxes: bool,
    /// The keys that the player is pressing.
    pub keys: bool,
    /// The player's pointer.
    pub pointer: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Full,
    /// No shake, and the backdrop stands still.
    Steady,
    /// Steady, with calmer effects.
    Reduced,
}
