//! Drawing a [`Frame`](crate::frame::Frame). It knows no game's rules, and makes only triangles, so the window and the
//! clips show the very same picture.

mod art;
mod atlas;
mod canvas;
mod cones;
mod diagram;
mod draw;
mod effects;
mod follower;
mod font;
mod footprint;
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
mod moment;
mod noise;
mod notes;
mod options;
mod palettes;
mod panel;
mod pen;
mod picking;
mod picture;
mod room;
mod screen;
mod shapes;
mod shaping;
mod sky;
mod sprites;
mod strokes;
mod subject;
mod text;
mod text_size;
mod texture;
pub mod theme;
mod things;
mod tiled;
mod title_card;
mod toolbar;
mod viewport;
mod widgets;
mod wrapping;

pub use canvas::Canvas;
pub use draw::draw;
pub use follower::{Follower, Panning};
pub use font::Font;
pub use hud::GOAL_DEPTH;
pub use keys::{Legend, hint_row};
pub use layout::Layout;
pub use measurer::TextMeasurer;
pub use mesh_builder::MeshBuilder;
pub use options::{Motion, Options, Overlays, Underlay};
pub use panel::PanelLayout;
pub use picking::{camera_under, pick};
pub use picture::{Layer, Picture};
#[cfg(test)]
pub use screen::Mesh;
pub use screen::{Align2, Area, Color32, Pos2, Vec2, Vertex, pos2, vec2};
pub use shaping::{
    Shaper, left_to_right, missing_characters, missing_characters_drawn, missing_characters_warning,
};
pub use subject::Subject;
pub use text_size::TextSize;
pub use texture::{Mipmap, Texture};
pub use title_card::TitleCard;
pub use toolbar::Toolbar;
pub use viewport::Viewport;
pub use widgets::{DRAG_THRESHOLD, Pointer, Slider, TextButton, clicked};
