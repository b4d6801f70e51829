//! What the view makes, and what the window and the clips both draw.

use super::screen::Mesh;
use super::texture::Texture;
use std::sync::Arc;

/// Layers of textured triangles, from the bottom up, over [`NIGHT`](super::theme::NIGHT).
#[derive(Debug, PartialEq)]
pub struct Picture {
    pub layers: Vec<Layer>,
}

/// Positions are in pixels. A colour is premultiplied, so one with no alpha adds to what is under it.
#[derive(Debug, PartialEq)]
pub struct Layer {
    pub target: Target,
    pub texture: Arc<Texture>,
    pub mesh: Mesh,
}

/// What a layer is drawn onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Screen,
    /// A run of such layers is drawn onto a map, which then multiplies the screen. Mid grey changes
    /// nothing, and white doubles. The run must cover all that was drawn before it.
    LightMap,
}

impl Picture {
    /// Each run of layers that have one target.
    pub fn passes(&self) -> impl Iterator<Item = (Target, &[Layer])> {
        let runs = self.layers.chunk_by(|a, b| a.target == b.target);
        runs.map(|layers| (layers[0].target, layers))
    }

    /// Every vertex, in the order drawn.
    #[cfg(test)]
    pub fn vertices(&self) -> impl Iterator<Item = &super::screen::Vertex> {
        self.layers.iter().flat_map(|layer| &layer.mesh.vertices)
    }
}
