//! Handing the view's pictures to macroquad.

use crate::platform::window::{self, MOST_VERTICES};
use crate::view::{Layer, Picture, Target, Texture, Vertex, theme};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as quad;
use std::ops::Range;
use std::sync::{Arc, Weak};

const MOST_TRIANGLES: usize = MOST_VERTICES;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";

/// macroquad has no safe way to make a texture repeat, so the shader does it.
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, fract(uv));
}";

pub struct Gpu {
    /// Blends premultiplied colours.
    over: quad::Material,
    /// Multiplies what is there by twice the colour.
    multiply: quad::Material,
    light_map: Option<quad::RenderTarget>,
    uploads: Vec<Upload>,
}

/// It is kept for as long as anything else holds its source.
struct Upload {
    source: Weak<Texture>,
    texture: quad::Texture2D,
}

impl Gpu {
    /// The window must be open.
    pub fn new() -> Self {
        Self {
            over: material(
                BlendFactor::One,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ),
            multiply: material(
                BlendFactor::Value(BlendValue::DestinationColor),
                BlendFactor::Value(BlendValue::SourceColor),
            ),
            light_map: None,
            uploads: Vec::new(),
        }
    }

    pub fn draw(&mut self, picture: &Picture) {
        self.uploads
            .retain(|upload| upload.source.strong_count() > 0);
        quad::clear_background(quad::Color::from(theme::NIGHT.to_array()));
        for (target, layers) in picture.passes() {
            match target {
                Target::Screen => self.draw_layers(layers),
                Target::LightMap => self.apply_light(layers),
            }
        }
        quad::gl_use_default_material();
    }

    fn apply_light(&mut self, layers: &[Layer]) {
        let light_map = self.light_map_of_window_size();
        let screen = quad::vec2(quad::screen_width(), quad::screen_height());
        quad::set_camera(&quad::Camera2D {
            target: screen / 2.0,
            zoom: 2.0 / screen,
            render_target: Some(light_map.clone()),
            ..Default::default()
        });
        quad::clear_background(quad::BLACK);
        self.draw_layers(layers);

        quad::set_default_camera();
        quad::gl_use_material(&self.multiply);
        let whole_screen = quad::DrawTextureParams {
            dest_size: Some(screen),
            ..Default::default()
        };
        quad::draw_texture_ex(&light_map.texture, 0.0, 0.0, quad::WHITE, whole_screen);
    }

    fn light_map_of_window_size(&mut self) -> quad::RenderTarget {
        let size = quad::Vec2::from(window::size_in_pixels()).max(quad::Vec2::ONE);
        if let Some(light_map) = &self.light_map
            && light_map.texture.size() == size
        {
            return light_map.clone();
        }
        let light_map = quad::render_target(size.x as u32, size.y as u32);
        light_map.texture.set_filter(quad::FilterMode::Nearest);
        self.light_map.insert(light_map).clone()
    }

    fn draw_layers(&mut self, layers: &[Layer]) {
        quad::gl_use_material(&self.over);
        for layer in layers {
            let texture = self.uploaded(&layer.texture);
            let mut remaining = layer.mesh.indices.as_slice();
            while remaining.len() >= 3 {
                let batch = first_batch(remaining);
                if batch.indices.is_empty() {
                    // A lone triangle spans too many vertices, as in a vast fan. It is skipped.
                    remaining = &remaining[3..];
                } else {
                    remaining = &remaining[batch.indices.len()..];
                    draw_batch(&layer.mesh.vertices, batch, &texture);
                }
            }
        }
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

/// The usual shader. It adds what is drawn to what is there, each times its factor.
fn material(drawn: BlendFactor, there: BlendFactor) -> quad::Material {
    let parameters = quad::MaterialParams {
        pipeline_params: quad::PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, drawn, there)),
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

fn draw_batch(vertices: &[Vertex], batch: Batch, texture: &quad::Texture2D) {
    let dpi_scale = quad::screen_dpi_scale();
    let first_vertex = batch.vertices.start as u32;
    let vertices = vertices[batch.vertices].iter();
    let indices = batch.indices.iter();
    quad::draw_mesh(&quad::Mesh {
        vertices: vertices.map(|vertex| convert(vertex, dpi_scale)).collect(),
        indices: indices.map(|index| (index - first_vertex) as u16).collect(),
        texture: Some(texture.clone()),
    });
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
