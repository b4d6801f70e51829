//! From lines of glyphs to a galley: the triangles that are drawn, and the places of the caret.

use super::glyphs::GlyphCache;
use super::lines::{Line, lines_of};
use crate::view::screen::{Area, Color32, Mesh, Pos2, pos2, vec2};
use egui::epaint::Galley;
use egui::epaint::text::{Fonts, Glyph, LayoutJob, Row, RowVisuals, TextFormat};
use std::sync::Arc;

/// All of the text takes the one `format`. Rows are as high as Inter's, so no layout moves.
/// With no `glyph_cache`, it has no triangles.
pub fn shaped_galley(
    job: LayoutJob,
    format: &TextFormat,
    fonts: &Fonts,
    mut glyph_cache: Option<&mut GlyphCache>,
) -> Galley {
    let scale = fonts.pixels_per_point();
    let lines = lines_of(&job, &format.font_id, scale);
    let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);

    let one_space = fonts.layout_job(LayoutJob::single_section(" ".to_owned(), format.clone()));
    let row_height = one_space.size().y;
    let style = RowStyle {
        scale,
        colour: format.color,
        height: row_height,
        space: one_space.rows[0].glyphs[0],
    };
    let mut galley = Galley {
        job: Arc::new(job),
        rows: Vec::new(),
        elided: false,
        rect: Area::from_min_size(
            Pos2::ZERO,
            vec2(widest.ceil() / scale, row_height * lines.len() as f32),
        ),
        mesh_bounds: Area::NOTHING,
        num_vertices: 0,
        num_indices: 0,
        pixels_per_point: scale,
    };
    for (index, line) in lines.iter().enumerate() {
        let indent = if line.is_right_to_left {
            (widest - line.width) / scale
        } else {
            0.0
        };
        let top_left = pos2(indent, row_height * index as f32);
        let row = style.row(line, top_left, glyph_cache.as_deref_mut());
        galley.mesh_bounds = galley.mesh_bounds.union(row.visuals.mesh_bounds);
        galley.num_vertices += row.visuals.mesh.vertices.len();
        galley.num_indices += row.visuals.mesh.indices.len();
        galley.rows.push(row);
    }
    galley
}

struct RowStyle {
    /// Pixels to the point.
    scale: f32,
    colour: Color32,
    height: f32,
    /// As epaint sets it in a first row. It stands on the baseline.
    space: Glyph,
}

impl RowStyle {
    fn row(&self, line: &Line, top_left: Pos2, glyph_cache: Option<&mut GlyphCache>) -> Row {
        let origin = top_left + vec2(0.0, self.space.pos.y);
        // egui takes these for the places of the caret, and the row's right side for the last one.
        let mut carets = Vec::new();
        let mut last_caret = origin.x;
        for placed in &line.characters {
            carets.push(Glyph {
                chr: placed.character,
                pos: origin + vec2(placed.before / self.scale, 0.0),
                advance_width: (placed.after - placed.before) / self.scale,
                ..self.space
            });
            last_caret = origin.x + placed.after / self.scale;
        }
        let mesh = match glyph_cache {
            Some(glyph_cache) => self.mesh(line, origin, glyph_cache),
            None => Mesh::default(),
        };
        Row {
            section_index_at_start: 0,
            glyphs: carets,
            rect: Area::from_min_max(top_left, pos2(last_caret, top_left.y + self.height)),
            visuals: RowVisuals {
                mesh_bounds: mesh.calc_bounds(),
                glyph_index_start: 0,
                glyph_vertex_range: 0..mesh.vertices.len(),
                mesh,
            },
            ends_with_newline: false,
        }
    }

    fn mesh(&self, line: &Line, origin: Pos2, glyph_cache: &mut GlyphCache) -> Mesh {
        let origin_in_pixels = (origin * self.scale).round();
        let mut mesh = Mesh::default();
        for glyph in &line.glyphs {
            let placed = glyph.physical(origin_in_pixels.into(), 1.0);
            if let Some(image) = glyph_cache.image(placed.cache_key) {
                let corner = pos2(placed.x as f32, placed.y as f32) + image.offset;
                let pixels = Area::from_min_size(corner, image.texels.size());
                mesh.add_rect_with_uv(pixels / self.scale, image.texels, self.colour);
            }
        }
        mesh
    }
}
