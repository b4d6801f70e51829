//! Handing the view's triangles to macroquad.

use crate::platform::window::MOST_VERTICES;
use crate::view::{Atlas, Mesh, theme};
use egui_macroquad::egui::epaint::Vertex;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as quad;
use std::ops::Range;

const MOST_TRIANGLES: usize = MOST_VERTICES;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying mediump vec2 uv;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying mediump vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

pub struct Gpu {
    material: quad::Material,
    atlas_texture: Option<quad::Texture2D>,
    /// That of the atlas in the texture.
    atlas_edition: Option<u32>,
}

impl Gpu {
    /// The window must be open.
    pub fn new() -> Self {
        Self {
            material: premultiplied_material(),
            atlas_texture: None,
            atlas_edition: None,
        }
    }

    pub fn draw(&mut self, mesh: &Mesh, atlas: &Atlas) {
        if self.atlas_edition != Some(atlas.edition) {
            self.atlas_texture = Some(upload(atlas));
            self.atlas_edition = Some(atlas.edition);
        }
        quad::clear_background(quad::Color::from(theme::NIGHT.to_array()));
        quad::gl_use_material(&self.material);
        let mut remaining = mesh.indices.as_slice();
        while remaining.len() >= 3 {
            let batch = first_batch(remaining);
            if batch.indices.is_empty() {
                // A lone triangle spans too many vertices, as in a vast fan. It is skipped.
                remaining = &remaining[3..];
            } else {
                remaining = &remaining[batch.indices.len()..];
                self.draw_batch(mesh, batch);
            }
        }
        quad::gl_use_default_material();
    }

    fn draw_batch(&self, mesh: &Mesh, batch: Batch) {
        let dpi_scale = quad::screen_dpi_scale();
        let first_vertex = batch.vertices.start as u32;
        let vertices = mesh.vertices[batch.vertices].iter();
        let indices = batch.indices.iter();
        quad::draw_mesh(&quad::Mesh {
            vertices: vertices.map(|vertex| convert(vertex, dpi_scale)).collect(),
            indices: indices.map(|index| (index - first_vertex) as u16).collect(),
            texture: self.atlas_texture.clone(),
        });
    }
}

/// The usual shader, blending premultiplied colours.
fn premultiplied_material() -> quad::Material {
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let parameters = quad::MaterialParams {
        pipeline_params: quad::PipelineParams {
            color_blend: Some(blend),
            ..Default::default()
        },
        ..Default::default()
    };
    let shader = quad::ShaderSource::Glsl {
        vertex: VERTEX_SHADER,
        fragment: FRAGMENT_SHADER,
    };
    quad::load_material(shader, parameters)
        .expect("any OpenGL that macroquad runs on compiles this")
}

fn upload(atlas: &Atlas) -> quad::Texture2D {
    let [width, height] = atlas.size;
    let rgba: Vec<u8> = atlas
        .coverage
        .iter()
        .flat_map(|&alpha| [alpha; 4])
        .collect();
    let texture = quad::Texture2D::from_rgba8(width as u16, height as u16, &rgba);
    texture.set_filter(quad::FilterMode::Nearest);
    texture
}

fn convert(vertex: &Vertex, dpi_scale: f32) -> quad::Vertex {
    quad::Vertex {
        position: quad::vec3(vertex.pos.x / dpi_scale, vertex.pos.y / dpi_scale, 0.0),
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
