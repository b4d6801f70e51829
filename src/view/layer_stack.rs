//! The layers of a picture while it is being drawn. A new one begins only when it must.

use super::picture::{Layer, Picture, Target};
use super::screen::{Area, Mesh, vec2};
use super::texture::Texture;
use std::sync::Arc;

/// In square points. Looking up a texture is half of what a software renderer pays for a pixel, so a
/// plain shape this large is worth a layer of its own.
const LEAST_PLAIN_AREA: f32 = 20_000.0;

pub struct LayerStack {
    /// Of what is drawn next.
    pub target: Target,
    layers: Vec<OpenLayer>,
}

/// Its positions are in points.
struct OpenLayer {
    target: Target,
    /// `None` is the atlas, which may yet grow, so its coordinates are still in texels.
    texture: Option<Arc<Texture>>,
    mesh: Mesh,
}

impl LayerStack {
    pub fn new() -> Self {
        Self {
            target: Target::Over,
            layers: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.layers.len()
    }

    /// The mesh to which shapes, text and sprites are added.
    pub fn atlas_mesh(&mut self) -> &mut Mesh {
        self.top_mesh(None)
    }

    /// The mesh to which a shape with no texture is added, given the box round it.
    pub fn plain_mesh(&mut self, bounds: Area) -> &mut Mesh {
        if bounds.area() >= LEAST_PLAIN_AREA {
            self.mesh_for(Texture::plain())
        } else {
            self.atlas_mesh()
        }
    }

    pub fn mesh_for(&mut self, texture: &Arc<Texture>) -> &mut Mesh {
        self.top_mesh(Some(texture))
    }

    fn top_mesh(&mut self, texture: Option<&Arc<Texture>>) -> &mut Mesh {
        let can_go_on = self.layers.last().is_some_and(|top| {
            let top_texture = top.texture.as_ref().map(Arc::as_ptr);
            top.target == self.target && top_texture == texture.map(Arc::as_ptr)
        });
        if !can_go_on {
            self.layers.push(OpenLayer {
                target: self.target,
                texture: texture.cloned(),
                mesh: Mesh::default(),
            });
        }
        let top = self.layers.len() - 1;
        &mut self.layers[top].mesh
    }

    /// `scale` is pixels to the point.
    pub fn finish(self, scale: f32, atlas: &Arc<Texture>) -> Picture {
        let [atlas_width, atlas_height] = atlas.size;
        let texel = vec2(1.0 / atlas_width as f32, 1.0 / atlas_height as f32);
        let mut picture = Picture::default();
        for mut layer in self.layers {
            if layer.mesh.is_empty() {
                continue;
            }
            let uv_scale = match layer.texture {
                Some(_) => vec2(1.0, 1.0),
                None => texel,
            };
            for vertex in &mut layer.mesh.vertices {
                vertex.pos = vertex.pos * scale;
                vertex.uv.x *= uv_scale.x;
                vertex.uv.y *= uv_scale.y;
            }
            picture.layers_mut(layer.target).push(Layer {
                texture: layer.texture.unwrap_or_else(|| atlas.clone()),
                mesh: layer.mesh,
            });
        }
        picture
    }
}
