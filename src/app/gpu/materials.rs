//! The ways in which triangles go on what is under them.

use crate::view::Texture;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as quad;
use std::sync::Arc;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying highp vec2 screen_uv;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
uniform vec2 ScreenSize;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    screen_uv = position.xy / ScreenSize;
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

const PLAIN_SHADER: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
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

const COPY_SHADER: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = vec4(texture2D(Texture, uv).rgb, 1.0);
}";

/// macroquad has no safe way to clip, so each vertex brings its rectangle in place of a normal.
const PANEL_VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying highp vec2 uv;
varying highp vec4 margins;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    vec4 clip = clamp(normal, -10000.0, 10000.0);
    margins = vec4(position.xy - clip.xy, clip.zw - position.xy);
    color = color0 / 255.0;
    uv = texcoord;
}";

const PANEL_SHADER: &str = "#version 100
varying highp vec2 uv;
varying highp vec4 margins;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    lowp float inside = step(0.0, min(min(margins.x, margins.y), min(margins.z, margins.w)));
    gl_FragColor = color * texture2D(Texture, uv) * inside;
}";

pub struct Materials {
    /// Replaces what is under it.
    pub copy: quad::Material,
    /// Leaves twice the product of a texture and what is under it.
    pub multiply: quad::Material,
    /// For egui.
    pub panel: quad::Material,
    paint: quad::Material,
    plain: quad::Material,
    light: quad::Material,
}

impl Materials {
    /// The window must be open.
    pub fn new() -> Self {
        let premultiplied = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let twice_the_product = BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::DestinationColor),
            BlendFactor::Value(BlendValue::SourceColor),
        );
        Self {
            copy: material(VERTEX_SHADER, COPY_SHADER, None),
            multiply: material(VERTEX_SHADER, COPY_SHADER, Some(twice_the_product)),
            panel: material(PANEL_VERTEX_SHADER, PANEL_SHADER, Some(premultiplied)),
            paint: material(VERTEX_SHADER, PAINT_SHADER, Some(premultiplied)),
            plain: material(VERTEX_SHADER, PLAIN_SHADER, Some(premultiplied)),
            light: material(VERTEX_SHADER, LIGHT_SHADER, Some(premultiplied)),
        }
    }

    /// Covers what is under it, by its alpha.
    pub fn paint_for(&self, texture: &Arc<Texture>) -> &quad::Material {
        if Arc::ptr_eq(texture, Texture::plain()) {
            &self.plain
        } else {
            &self.paint
        }
    }

    /// Adds a light times `ground`, which covers a screen of that size.
    pub fn light_on(&self, ground: &quad::Texture2D, screen_size: quad::Vec2) -> &quad::Material {
        self.light.set_texture("Ground", ground.clone());
        self.light.set_uniform("ScreenSize", screen_size);
        &self.light
    }
}

fn material(vertex: &str, fragment: &str, blend: Option<BlendState>) -> quad::Material {
    let screen_size = quad::UniformDesc::new("ScreenSize", quad::UniformType::Float2);
    let parameters = quad::MaterialParams {
        pipeline_params: quad::PipelineParams {
            color_blend: blend,
            ..Default::default()
        },
        uniforms: vec![screen_size],
        textures: vec!["Ground".to_owned()],
    };
    let shader = quad::ShaderSource::Glsl { vertex, fragment };
    quad::load_material(shader, parameters)
        .expect("any OpenGL that macroquad runs on compiles this")
}
