//! Drawing a [`Frame`](crate::frame::Frame). It knows no game's rules, and makes only triangles, so the window and the
//! clips show the very same picture.

#![allow(dead_code, unused_imports)]

mod atlas;
mod canvas;
mod cones;
mod draw;
mod effects;
mod floor;
mod font;
mod framing;
mod handles;
mod hits;
mod hud;
mod inspector;
mod keys;
mod layer_stack;
mod layout;
mod measurer;
mod mesh_builder;
mod noise;
mod notes;
mod options;
mod panel;
mod picking;
mod picture;
mod screen;
mod shapes;
mod sprites;
mod subject;
mod text;
mod texture;
pub mod theme;
mod things;
mod viewport;
mod widgets;

pub use canvas::Canvas;
pub use draw::draw;
pub use font::Font;
pub use keys::{Legend, hint_row};
pub use layout::Layout;
pub use measurer::TextMeasurer;
pub use mesh_builder::MeshBuilder;
pub use options::{Motion, Options, Overlays};
pub use panel::PanelLayout;
pub use picking::{camera_under, pick};
pub use picture::{Layer, Picture, Target};
pub use screen::{Align2, Area, Color32, Mesh, Pos2, Vec2, Vertex, pos2, vec2};
pub use subject::Subject;
pub use texture::Texture;
pub use viewport::Viewport;
pub use widgets::{DRAG_THRESHOLD, Pointer, Slider, TextButton, clicked};
