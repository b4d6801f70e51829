//! Layers as draw calls, and their textures as the graphics card's.

use crate::platform::window::MOST_VERTICES;
use crate::view::{Layer, Mesh, Texture, Vertex};
use macroquad::prelude as quad;
use std::ops::Range;
use std::sync::{Arc, Weak};

const MOST_TRIANGLES: usize = MOST_VERTICES;

#[derive(Default)]
pub struct LayerDrawer {
    uploads: Vec<Upload>,
}

/// It is kept for as long as anything else holds its source.
struct Upload {
    source: Weak<Texture>,
    texture: quad::Texture2D,
}

impl LayerDrawer {
    pub fn forget_unused_textures(&mut self) {
        self.uploads
            .retain(|upload| upload.source.strong_count() > 0);
    }

    pub fn draw(&mut self, layer: &Layer, material: &quad::Material) {
        quad::gl_use_material(material);
        let texture = self.uploaded(&layer.texture);
        let dpi_scale = quad::screen_dpi_scale();
        draw_mesh(&layer.mesh, &texture, |vertex| convert(vertex, dpi_scale));
    }

    fn uploaded(&mut self, source: &Arc<Texture>) -> quad::Texture2D {
        for upload in &self.uploads {
            if upload.source.as_ptr() == Arc::as_ptr(source) {
                return upload.texture.clone();
            }
        }
        let [width, height] = source.size;
        let rgba: Vec<[u8; 4]> = source.pixels.iter().map(|pixel| pixel.to_array()).collect();
        let texture = quad::Texture2D::from_rgba8(width as u16, height as u16, rgba.as_flattened());
        self.uploads.push(Upload {
            source: Arc::downgrade(source),
            texture: texture.clone(),
        });
        texture
    }
}

/// In as many draw calls as it needs.
pub fn draw_mesh(
    mesh: &Mesh,
    texture: &quad::Texture2D,
    convert: impl Fn(&Vertex) -> quad::Vertex,
) {
    let mut remaining = mesh.indices.as_slice();
    while remaining.len() >= 3 {
        let batch = first_batch(remaining);
        if batch.indices.is_empty() {
            // A lone triangle spans too many vertices, as in a vast fan. It is skipped.
            remaining = &remaining[3..];
            continue;
        }
        remaining = &remaining[batch.indices.len()..];
        let first_vertex = batch.vertices.start as u32;
        let indices = batch.indices.iter();
        quad::draw_mesh(&quad::Mesh {
            vertices: mesh.vertices[batch.vertices].iter().map(&convert).collect(),
            indices: indices.map(|index| (index - first_vertex) as u16).collect(),
            texture: Some(texture.clone()),
        });
    }
}

/// One of macroquad's units is `per_unit` of the vertex's.
pub fn convert(vertex: &Vertex, per_unit: f32) -> quad::Vertex {
    quad::Vertex {
        position: quad::vec3(vertex.pos.x / per_unit, vertex.pos.y / per_unit, 0.0),
        uv: quad::vec2(vertex.uv.x, vertex.uv.y),
        color: vertex.color.to_array(),
        normal: quad::Vec4::ZERO,
    }
}

/// The triangles of one draw call, and the vertices that they use.
struct Batch<'a> {
    indices: &'a [u32],
    vertices: Range<usize>,
}

/// As many of the first triangles as fit one draw call.
fn first_batch(indices: &[u32]) -> Batch<'_> {
    let mut lowest = u32::MAX;
    let mut highest = 0;
    let mut taken = 0;
    let (triangles, _) = indices.as_chunks::<3>();
    for &[a, b, c] in triangles.iter().take(MOST_TRIANGLES) {
        let new_lowest = lowest.min(a).min(b).min(c);
        let new_highest = highest.max(a).max(b).max(c);
        if (new_highest - new_lowest) as usize >= MOST_VERTICES {
            break;
        }
        lowest = new_lowest;
        highest = new_highest;
        taken += 3;
    }
    Batch {
        indices: &indices[..taken],
        vertices: lowest as usize..highest as usize + 1,
    }
}
