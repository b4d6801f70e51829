//! Handing the view's triangles to macroquad.

use crate::view::{Atlas, Mesh, theme};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as quad;

/// Past 65,536 vertices a draw call silently loses triangles.
const MOST_VERTICES: usize = 30_000;

const VERTEX: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
varying mediump vec2 uv; varying lowp vec4 color;
uniform mat4 Model; uniform mat4 Projection;
void main() { gl_Position = Projection * Model * vec4(position, 1); color = color0 / 255.0; uv = texcoord; }";

const FRAGMENT: &str = "#version 100
varying mediump vec2 uv; varying lowp vec4 color;
uniform sampler2D Texture;
void main() { gl_FragColor = color * texture2D(Texture, uv); }";

pub fn window() -> macroquad::conf::Conf {
    // Edges are smoothed in the mesh, which costs far less than multisampling.
    let window = quad::Conf {
        window_title: "conewatch".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        sample_count: 1,
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: MOST_VERTICES + 1,
        draw_call_index_capacity: MOST_VERTICES * 3 + 1,
        ..Default::default()
    }
}

pub struct Gpu {
    /// The usual shader, blending premultiplied colours.
    material: quad::Material,
    atlas: Option<(u32, quad::Texture2D)>,
}

impl Gpu {
    pub fn new() -> Self {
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
        let material = quad::load_material(
            quad::ShaderSource::Glsl {
                vertex: VERTEX,
                fragment: FRAGMENT,
            },
            parameters,
        );
        Self {
            material: material.expect("any OpenGL that macroquad runs on compiles this"),
            atlas: None,
        }
    }

    pub fn draw(&mut self, mesh: &Mesh, atlas: &Atlas) {
        if self
            .atlas
            .as_ref()
            .is_none_or(|(edition, _)| *edition != atlas.edition)
        {
            let pixels: Vec<u8> = atlas
                .coverage
                .iter()
                .flat_map(|covered| [*covered; 4])
                .collect();
            let texture =
                quad::Texture2D::from_rgba8(atlas.size[0] as u16, atlas.size[1] as u16, &pixels);
            texture.set_filter(quad::FilterMode::Nearest);
            self.atlas = Some((atlas.edition, texture));
        }
        quad::clear_background(quad::Color::from(theme::NIGHT.to_array()));
        quad::gl_use_material(&self.material);
        let (mut rest, dpi) = (&mesh.indices[..], quad::screen_dpi_scale());
        while let Some((indices, span)) = next_batch(&mut rest) {
            let vertex = |vertex: &egui_macroquad::egui::epaint::Vertex| quad::Vertex {
                position: quad::vec3(vertex.pos.x / dpi, vertex.pos.y / dpi, 0.0),
                uv: quad::vec2(vertex.uv.x, vertex.uv.y),
                color: vertex.color.to_array(),
                normal: quad::Vec4::ZERO,
            };
            let indices = indices
                .iter()
                .map(|index| (*index as usize - span.start) as u16)
                .collect();
            quad::draw_mesh(&quad::Mesh {
                vertices: mesh.vertices[span].iter().map(vertex).collect(),
                indices,
                texture: self.atlas.as_ref().map(|(_, texture)| texture.clone()),
            });
        }
        quad::gl_use_default_material();
    }
}

/// Takes as many triangles as fit one draw call, with the span of vertices that they use. A lone
/// triangle that spans too many, as in a vast fan, is skipped.
fn next_batch<'a>(indices: &mut &'a [u32]) -> Option<(&'a [u32], std::ops::Range<usize>)> {
    while !indices.is_empty() {
        let (mut low, mut high, mut taken) = (usize::MAX, 0, 0);
        for triangle in indices.as_chunks::<3>().0.iter().take(MOST_VERTICES) {
            let (least, most) = triangle.iter().fold((low, high), |(low, high), index| {
                (low.min(*index as usize), high.max(*index as usize))
            });
            if most - least >= MOST_VERTICES {
                break;
            }
            (low, high, taken) = (least, most, taken + 3);
        }
        let batch = indices.split_off(..taken.max(3))?;
        if taken > 0 {
            return Some((batch, low..high + 1));
        }
    }
    None
}
