//! Small pictures of scenes, for the menu.

use super::raster::Rasteriser;
use crate::frame::{Frame, Hud};
use crate::view::{self, Color32, Layout, MeshBuilder, Motion, Options, Pointer, Texture};
use std::sync::Arc;

pub struct Thumbnailer {
    mesh_builder: MeshBuilder,
}

impl Thumbnailer {
    pub fn new() -> Self {
        Self {
            mesh_builder: MeshBuilder::new(),
        }
    }

    /// The scene alone, with no words round it. `size` is in pixels.
    pub fn render(&mut self, frame: &Frame, size: [u32; 2]) -> Arc<Texture> {
        let frame = Frame {
            hud: Hud::default(),
            ..frame.clone()
        };
        let options = Options {
            bare: true,
            motion: Motion::Steady,
            ..Options::default()
        };
        let size = size.map(|side| side.max(1));
        let pixels = size.map(|side| side as f32);
        let picture = self.mesh_builder.picture(pixels, true, |canvas| {
            let layout = Layout::bare(canvas.screen, &frame);
            view::draw(canvas, &frame, 0.0, &layout, &options, Pointer::default());
        });
        let mut pixels = Vec::new();
        for &[red, green, blue] in &Rasteriser::new(size).draw(&picture).pixels {
            pixels.push(Color32::from_rgb(red, green, blue));
        }
        Arc::new(Texture {
            size: size.map(|side| side as usize),
            pixels,
        })
    }
}
