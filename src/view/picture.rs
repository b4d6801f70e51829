//! What the view makes, and what the window and the clips both draw.

use super::screen::{Color32, Mesh};
use super::texture::Texture;
use super::theme;
use std::sync::Arc;

/// The screen is `ground × (shade + lights) × 2`, with `over` drawn on that. Each part is layers of
/// textured triangles, from the bottom up.
///
/// The first two seldom change from one picture to the next, and hold most of the pixels. So a
/// renderer keeps them, and draws them again only when they differ.
#[derive(Debug, Default, PartialEq)]
pub struct Picture {
    /// What stays put, in its own colours. It is drawn over [`Self::BARE_GROUND`].
    pub ground: Vec<Layer>,
    /// The light that stays put. It is drawn over [`Self::NO_SHADE`].
    pub shade: Vec<Layer>,
    /// The light that moves. It only adds, so its colours have no alpha.
    pub lights: Vec<Layer>,
    /// What no light changes.
    pub over: Vec<Layer>,
}

/// Positions are in pixels. A colour is premultiplied, so one with no alpha adds to what is under it.
#[derive(Clone, Debug)]
pub struct Layer {
    pub texture: Arc<Texture>,
    pub mesh: Mesh,
}

/// A texture is known by its address, since its texels are too many to compare.
impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.texture, &other.texture) && self.mesh == other.mesh
    }
}

/// One of a picture's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Ground,
    Shade,
    Lights,
    Over,
}

impl Picture {
    pub const BARE_GROUND: Color32 = theme::NIGHT;
    pub const NO_SHADE: Color32 = Color32::from_gray(128);

    pub fn layers_mut(&mut self, target: Target) -> &mut Vec<Layer> {
        match target {
            Target::Ground => &mut self.ground,
            Target::Shade => &mut self.shade,
            Target::Lights => &mut self.lights,
            Target::Over => &mut self.over,
        }
    }
}
