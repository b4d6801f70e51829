//! Making pictures.

use super::atlas::atlas_of;
use super::canvas::Canvas;
use super::font;
use super::measurer::TextMeasurer;
use super::picture::Picture;
use super::screen::{Area, Pos2, Proportions, Vec2};
use super::shaping::Shaper;
use super::text_size::TextSize;
use super::texture::Texture;
use egui::epaint::text::{FontDefinitions, Fonts};
use std::sync::Arc;

/// In pixels.
const LARGEST_ATLAS_SIDE: usize = 2048;
/// In pixels to the point.
const LEAST_SCALE: f32 = 0.2;
const MOST_SCALE: f32 = 4.0;

/// The points across the shorter side of a tall clip, and of a square one. They are watched on
/// phones, where this makes body text 12 and 10 pixels high in a picture that is 360 wide.
const TALL_CLIP_SIDE: f32 = 450.0;
const SQUARE_CLIP_SIDE: f32 = 540.0;

/// What is kept from one picture to the next.
pub struct MeshBuilder {
    atlas: Arc<Texture>,
    fonts: Fonts,
    shaper: Shaper,
    text_size: TextSize,
}

impl MeshBuilder {
    pub fn new() -> Self {
        let fonts = Fonts::new(1.0, LARGEST_ATLAS_SIDE, Self::typefaces());
        Self {
            atlas: Arc::new(atlas_of(&fonts.image())),
            fonts,
            shaper: Shaper::default(),
            text_size: TextSize::USUAL,
        }
    }

    pub fn with_text_size(text_size: TextSize) -> Self {
        Self {
            text_size,
            ..Self::new()
        }
    }

    /// Takes as much of the size that is `wanted` as leaves the screen `least_points` across and down.
    pub fn fit_text_size(&mut self, wanted: TextSize, pixels: [f32; 2], least_points: Vec2) {
        self.text_size = wanted;
        while self.text_size != TextSize::USUAL {
            let points = Vec2::from(pixels) / self.scale_for(pixels);
            if points.x >= least_points.x && points.y >= least_points.y {
                return;
            }
            self.text_size = self.text_size.smaller();
        }
    }

    pub fn typefaces() -> FontDefinitions {
        font::definitions()
    }

    /// It measures at the scale of the last picture.
    pub fn measurer(&self) -> TextMeasurer<'_> {
        TextMeasurer {
            fonts: &self.fonts,
            shaper: &self.shaper,
            text_size: self.text_size,
        }
    }

    /// Pixels to the point for a window of this size.
    pub fn scale_for(&self, pixels: [f32; 2]) -> f32 {
        Self::usual_scale_for(pixels) * self.text_size.factor() as f32
    }

    /// A clip's picture in points, and its pixels to the point. A tall or square one has larger text
    /// than a window would.
    pub fn clip_screen(pixels: [f32; 2], text_size: TextSize) -> (Area, f32) {
        let picture = Area::from_min_size(Pos2::ZERO, pixels.into());
        let with_side =
            |points: f32| (picture.size().min_elem() / points).clamp(LEAST_SCALE, MOST_SCALE);
        let usual = match Proportions::of(picture) {
            Proportions::Tall => with_side(TALL_CLIP_SIDE),
            Proportions::Square => with_side(SQUARE_CLIP_SIDE),
            Proportions::Wide => Self::usual_scale_for(pixels),
        };
        let scale = usual * text_size.factor() as f32;
        (picture / scale, scale)
    }

    fn usual_scale_for([width, height]: [f32; 2]) -> f32 {
        let fit = (width / 1280.0).min(height / 720.0);
        // Small pictures get larger text than their share, to keep it readable.
        let readable = fit.max((fit * 1.29).min(0.8));
        // It moves in steps, so that resizing a window does not remake the atlas every frame.
        let stepped = (readable * 20.0).floor() / 20.0;
        stepped.clamp(LEAST_SCALE, MOST_SCALE)
    }

    /// Runs `paint` on a canvas of so many pixels. `smooth` turns on antialiasing.
    pub fn picture(
        &mut self,
        pixels: [f32; 2],
        smooth: bool,
        paint: impl FnOnce(&mut Canvas),
    ) -> Picture {
        let scale = self.scale_for(pixels);
        let screen = Area::from_min_size(Pos2::ZERO, Vec2::from(pixels) / scale);
        self.picture_of(screen, scale, smooth, paint)
    }

    /// The same, for a screen in points, at `scale` pixels to the point.
    pub fn picture_of(
        &mut self,
        screen: Area,
        scale: f32,
        smooth: bool,
        paint: impl FnOnce(&mut Canvas),
    ) -> Picture {
        self.fonts.begin_pass(scale, LARGEST_ATLAS_SIDE);
        self.shaper.begin_pass();

        let mut canvas = Canvas::new(self.measurer(), screen, scale, smooth);
        paint(&mut canvas);
        let layers = canvas.layers;
        if self.fonts.font_image_delta().is_some() {
            self.atlas = Arc::new(atlas_of(&self.fonts.image()));
        }
        layers.finish(scale, &self.atlas)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::font::Font;
    use crate::view::screen::{Align2, Color32};

    #[test]
    fn a_small_window_gets_only_the_text_size_that_fits() {
        let mut builder = MeshBuilder::new();
        let least_points = Vec2::new(850.0, 475.0);
        for (pixels, factor) in [
            ([1280.0, 720.0], 1.5),
            ([800.0, 450.0], 1.1),
            ([50.0, 50.0], 1.0),
        ] {
            builder.fit_text_size(TextSize::LARGEST, pixels, least_points);
            assert_eq!(builder.text_size.factor(), factor);
        }
    }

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
        assert!(while_growing == builder.picture(pixels, true, paint));
    }
}
