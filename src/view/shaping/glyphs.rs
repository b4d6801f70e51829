//! Glyphs of any font, drawn into epaint's atlas beside its own. epaint starts a new atlas when one
//! is nearly full, so they take a bounded amount of memory.

use super::typefaces::Typefaces;
use crate::view::screen::{Area, Vec2, pos2, vec2};
use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, VariableFont, point};
use cosmic_text::CacheKey;
use egui::epaint::TextureAtlas;
use egui::mutex::Mutex;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// In pixels. A larger glyph is left out, since the atlas may have no room for it.
const LARGEST_GLYPH: Vec2 = vec2(1024.0, 512.0);

#[derive(Clone, Copy)]
pub struct GlyphImage {
    /// In pixels, from the glyph's origin to the image's top left.
    pub offset: Vec2,
    pub texels: Area,
}

pub struct GlyphCache {
    atlas: Arc<Mutex<TextureAtlas>>,
    images: FxHashMap<CacheKey, Option<GlyphImage>>,
}

impl GlyphCache {
    pub fn new(atlas: Arc<Mutex<TextureAtlas>>) -> Self {
        Self {
            atlas,
            images: FxHashMap::default(),
        }
    }

    pub fn is_for(&self, atlas: &Arc<Mutex<TextureAtlas>>) -> bool {
        Arc::ptr_eq(&self.atlas, atlas)
    }

    /// `None` for a glyph with no ink, such as a space.
    pub fn image(&mut self, glyph: CacheKey) -> Option<GlyphImage> {
        *self.images.entry(glyph).or_insert_with(|| {
            let outline = outline_of(glyph)?;
            draw(&outline, &mut self.atlas.lock())
        })
    }
}

fn outline_of(glyph: CacheKey) -> Option<OutlinedGlyph> {
    let typefaces = Typefaces::shared();
    let database = typefaces.system.db();
    database.with_face_data(glyph.font_id, |bytes, index| {
        let mut font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        font.set_variation(b"wght", f32::from(glyph.font_weight.0));
        // ab_glyph sizes a font by its height, not by its em.
        let em = f32::from_bits(glyph.font_size_bits);
        let height = em * font.height_unscaled() / font.units_per_em()?;
        // Letters that join must meet exactly, so they are placed to a quarter of a pixel.
        let origin = point(glyph.x_bin.as_float(), glyph.y_bin.as_float());
        font.outline_glyph(GlyphId(glyph.glyph_id).with_scale_and_position(height, origin))
    })?
}

fn draw(outline: &OutlinedGlyph, atlas: &mut TextureAtlas) -> Option<GlyphImage> {
    let bounds = outline.px_bounds();
    let size = vec2(bounds.width(), bounds.height());
    if !(1.0..=LARGEST_GLYPH.x).contains(&size.x) || !(1.0..=LARGEST_GLYPH.y).contains(&size.y) {
        return None;
    }
    let ((left, top), image) = atlas.allocate((size.x as usize, size.y as usize));
    outline.draw(|column, row, coverage| {
        image[(left + column as usize, top + row as usize)] = coverage.min(1.0);
    });
    Some(GlyphImage {
        offset: vec2(bounds.min.x, bounds.min.y),
        texels: Area::from_min_size(pos2(left as f32, top as f32), size),
    })
}
