//! Making a picture: one mesh of triangles, and the atlas that textures it.

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::font;
use super::measurer::TextMeasurer;
use super::screen::{Area, Mesh, Pos2, Vec2};
use egui_macroquad::egui::epaint::text::{FontDefinitions, Fonts};

/// In pixels.
const LARGEST_ATLAS_SIDE: usize = 2048;

/// What is kept from one picture to the next.
pub struct MeshBuilder {
    pub atlas: Atlas,
    fonts: Fonts,
    /// The size of the last picture, which the next is likely to share.
    vertex_count: usize,
    index_count: usize,
}

impl MeshBuilder {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::default(),
            fonts: Fonts::new(1.0, LARGEST_ATLAS_SIDE, Self::typefaces()),
            vertex_count: 0,
            index_count: 0,
        }
    }

    pub fn typefaces() -> FontDefinitions {
        font::definitions()
    }

    /// It measures at the scale of the last picture.
    pub fn measurer(&self) -> TextMeasurer<'_> {
        TextMeasurer { fonts: &self.fonts }
    }

    /// Pixels to the point for a picture of this size.
    pub fn scale_for([width, height]: [f32; 2]) -> f32 {
        let fit = (width / 1280.0).min(height / 720.0);
        // Small pictures get larger text than their share, to keep it readable.
        let readable = fit.max((fit * 1.29).min(0.8));
        // It moves in steps, so that resizing a window does not remake the atlas every frame.
        let stepped = (readable * 20.0).floor() / 20.0;
        stepped.clamp(0.2, 4.0)
    }

    /// Runs `paint` on a canvas of so many pixels, and returns its triangles, in pixels.
    /// `smooth` turns on antialiasing.
    pub fn picture(
        &mut self,
        pixels: [f32; 2],
        smooth: bool,
        paint: impl FnOnce(&mut Canvas),
    ) -> Mesh {
        let scale = Self::scale_for(pixels);
        let screen = Area::from_min_size(Pos2::ZERO, Vec2::from(pixels) / scale);
        self.fonts.begin_pass(scale, LARGEST_ATLAS_SIDE);

        let mut canvas = Canvas::new(&self.fonts, screen, scale, smooth, self.empty_mesh());
        paint(&mut canvas);
        let mesh = canvas.finish();

        self.vertex_count = mesh.vertices.len();
        self.index_count = mesh.indices.len();
        if self.fonts.font_image_delta().is_some() {
            self.atlas.update(&self.fonts.image());
        }
        mesh
    }

    /// It has room for a little more than the last picture, since a large mesh is slow to grow.
    fn empty_mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        mesh.vertices.reserve(self.vertex_count * 9 / 8);
        mesh.indices.reserve(self.index_count * 9 / 8);
        mesh
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::font::Font;
    use crate::view::screen::{Align2, Color32};

    #[test]
    fn text_drawn_before_the_atlas_grows_still_finds_its_glyphs() {
        let paint = |canvas: &mut Canvas| {
            let every_letter: String = ('A'..='z').collect();
            for (text, font) in [("a", Font::Small), (&every_letter, Font::Logo)] {
                canvas.text(Pos2::ZERO, Align2::LEFT_TOP, text, font, Color32::WHITE);
            }
        };
        let pixels = [2560.0, 1440.0];
        let mut builder = MeshBuilder::new();
        builder.picture(pixels, true, |_| {});
        let first_size = builder.atlas.size;

        let while_growing = builder.picture(pixels, true, paint);
        assert_ne!(builder.atlas.size, first_size);
        assert_eq!(while_growing, builder.picture(pixels, true, paint));
    }
}
