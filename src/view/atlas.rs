//! The texture of all that is not a surface: the glyphs drawn so far, and under them the sprites.
//!
//! Plain shapes point at its top left corner, which is solid. So shapes, text and sprites can be
//! mixed in one layer.

use super::screen::Color32;
use super::sprites;
use super::texture::Texture;
use egui::epaint::FontImage;

pub fn atlas_of(glyphs: &FontImage) -> Texture {
    let [width, height] = glyphs.size;
    let mut pixels = Vec::with_capacity(width * (height + sprites::SIDE));
    for &coverage in &glyphs.pixels {
        pixels.push(white(thicken(coverage)));
    }
    for row in sprites::rows() {
        let row_end = pixels.len() + width;
        pixels.extend(row.iter().copied().map(white));
        pixels.resize(row_end, Color32::TRANSPARENT);
    }
    Texture {
        size: [width, height + sprites::SIDE],
        pixels,
    }
}

fn white(alpha: u8) -> Color32 {
    Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha)
}

/// Light text on a dark ground looks thin unless its edges are brightened a little.
fn thicken(coverage: f32) -> u8 {
    // Most of the atlas is empty, and `powf` is slow.
    if coverage <= 0.0 {
        return 0;
    }
    (coverage.powf(0.8) * 255.0).round() as u8
}
