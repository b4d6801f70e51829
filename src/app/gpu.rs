//! Handing the view's pictures to macroquad.

use super::frame_meter::Quality;
use crate::platform::window::{self, MOST_VERTICES};
use crate::view::{Color32, Layer, Picture, Texture, Vertex};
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
varying highp vec2 screen_uv;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    screen_uv = gl_Position.xy * vec2(0.5, -0.5) + 0.5;
    color = color0 / 255.0;
    uv = texcoord;
}";

/// macroquad has no safe way to make a texture repeat, so the shader does it.
const PAINT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, fract(uv));
}";

const LIGHT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying highp vec2 screen_uv;
varying lowp vec4 color;
uniform sampler2D Texture;
uniform sampler2D Ground;
void main() {
    gl_FragColor = color * texture2D(Texture, fract(uv)) * texture2D(Ground, screen_uv) * 2.0;
}";

const SHADE_SHADER: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
uniform sampler2D Ground;
void main() {
    gl_FragColor = vec4(texture2D(Texture, uv).rgb * texture2D(Ground, uv).rgb * 2.0, 1.0);
}";

/// At low quality, a part that changes every frame is drawn at this share of the window's size.
const MOVING_SCALE: f32 = 0.5;

pub struct Gpu {
    paint: quad::Material,
    /// Adds a light times the ground.
    light: quad::Material,
    /// Covers the screen with the shade times the ground.
    shade: quad::Material,
    kept_ground: Option<KeptPart>,
    kept_shade: Option<KeptPart>,
    uploads: Vec<Upload>,
}

/// A part of an earlier picture, and what it was drawn from.
struct KeptPart {
    target: quad::RenderTarget,
    layers: Vec<Layer>,
    /// Whether it differed from the one of the frame before.
    has_changed: bool,
}

/// It is kept for as long as anything else holds its source.
struct Upload {
    source: Weak<Texture>,
    texture: quad::Texture2D,
}

impl Gpu {
    /// The window must be open.
    pub fn new() -> Self {
        let premultiplied = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Self {
            paint: material(PAINT_SHADER, Some(premultiplied)),
            light: material(LIGHT_SHADER, Some(premultiplied)),
            shade: material(SHADE_SHADER, None),
            kept_ground: None,
            kept_shade: None,
            uploads: Vec::new(),
        }
    }

    pub fn draw(&mut self, picture: Picture, quality: Quality) {
        self.uploads
            .retain(|upload| upload.source.strong_count() > 0);
        if picture.ground.is_empty() {
            clear(Picture::BARE_GROUND);
        } else {
            let ground = self.kept_ground.take();
            let ground =
                self.brought_up_to_date(ground, picture.ground, Picture::BARE_GROUND, quality);
            let shade = self.kept_shade.take();
            let shade = self.brought_up_to_date(shade, picture.shade, Picture::NO_SHADE, quality);
            self.draw_lit(
                &ground.target.texture,
                &shade.target.texture,
                &picture.lights,
            );
            self.kept_ground = Some(ground);
            self.kept_shade = Some(shade);
        }
        quad::gl_use_material(&self.paint);
        self.draw_layers(&picture.over);
        quad::gl_use_default_material();
    }

    fn brought_up_to_date(
        &mut self,
        kept: Option<KeptPart>,
        layers: Vec<Layer>,
        background: Color32,
        quality: Quality,
    ) -> KeptPart {
        let has_changed = kept.as_ref().is_none_or(|kept| kept.layers != layers);
        let is_moving = has_changed && kept.as_ref().is_some_and(|kept| kept.has_changed);
        let (scale, filter) = if is_moving && quality == Quality::Low {
            (MOVING_SCALE, quad::FilterMode::Linear)
        } else {
            (1.0, quad::FilterMode::Nearest)
        };
        let size = (quad::Vec2::from(window::size_in_pixels()) * scale).ceil();
        let size = size.max(quad::Vec2::ONE);
        let target = match kept.filter(|kept| kept.target.texture.size() == size) {
            Some(kept) if !has_changed => {
                return KeptPart {
                    has_changed,
                    ..kept
                };
            }
            Some(kept) => kept.target,
            None => quad::render_target(size.x as u32, size.y as u32),
        };
        target.texture.set_filter(filter);
        quad::set_camera(&quad::Camera2D {
            target: screen_size() / 2.0,
            zoom: 2.0 / screen_size(),
            render_target: Some(target.clone()),
            ..Default::default()
        });
        clear(background);
        quad::gl_use_material(&self.paint);
        self.draw_layers(&layers);
        quad::set_default_camera();
        KeptPart {
            target,
            layers,
            has_changed,
        }
    }

    fn draw_lit(&mut self, ground: &quad::Texture2D, shade: &quad::Texture2D, lights: &[Layer]) {
        self.shade.set_texture("Ground", ground.clone());
        quad::gl_use_material(&self.shade);
        let whole_screen = quad::DrawTextureParams {
            dest_size: Some(screen_size()),
            ..Default::default()
        };
        quad::draw_texture_ex(shade, 0.0, 0.0, quad::WHITE, whole_screen);

        self.light.set_texture("Ground", ground.clone());
        quad::gl_use_material(&self.light);
        self.draw_layers(lights);
    }

    fn draw_layers(&mut self, layers: &[Layer]) {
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

fn screen_size() -> quad::Vec2 {
    quad::vec2(quad::screen_width(), quad::screen_height())
}

fn clear(colour: Color32) {
    quad::clear_background(quad::Color::from(colour.to_array()));
}

fn material(fragment_shader: &str, blend: Option<BlendState>) -> quad::Material {
    let parameters = quad::MaterialParams {
        pipeline_params: quad::PipelineParams {
            color_blend: blend,
            ..Default::default()
        },
        textures: vec!["Ground".to_owned()],
        ..Default::default()
    };
    let shader = quad::ShaderSource::Glsl {
        vertex: VERTEX_SHADER,
        fragment: fragment_shader,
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
