//! The one texture, which holds every glyph drawn so far.

use egui_macroquad::egui::epaint::FontImage;

/// How much of each pixel the glyphs cover. Shapes point at its top left corner, which is solid.
#[derive(Default)]
pub struct Atlas {
    pub size: [usize; 2],
    /// Rows from the top.
    pub coverage: Vec<u8>,
    /// Goes up whenever it changes.
    pub edition: u32,
}

impl Atlas {
    pub(super) fn update(&mut self, glyphs: &FontImage) {
        self.size = glyphs.size;
        self.coverage = glyphs.pixels.iter().copied().map(thicken).collect();
        self.edition += 1;
    }
}

/// Light text on a dark ground looks thin unless its edges are brightened a little.
fn thicken(coverage: f32) -> u8 {
    // Most of the atlas is empty, and `powf` is slow.
    if coverage <= 0.0 {
        return 0;
    }
    (coverage.powf(0.8) * 255.0).round() as u8
}
