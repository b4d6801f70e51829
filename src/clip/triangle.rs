//! Which pixels a triangle covers, and its paint at each.

use super::span::{Colour, Paint, paint_plain, paint_textured};
use crate::view::{Texture, Vertex};
use glam::{Vec2, Vec4};
use std::ops::Range;

/// A rectangle of pixels.
#[derive(Clone, Default)]
pub struct Block {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// A block of an image, while it is being drawn.
#[derive(Default)]
pub struct Tile {
    pub block: Block,
    /// Rows from the top.
    pub pixels: Vec<Colour>,
}

impl Tile {
    pub fn clear(&mut self, block: &Block, colour: Colour) {
        self.block = block.clone();
        self.pixels.clear();
        let count = block.columns.len() * block.rows.len();
        self.pixels.resize(count, colour);
    }
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    paint: Paint,
}

impl Corner {
    fn of(vertex: &Vertex) -> Self {
        Self {
            at: Vec2::new(vertex.pos.x, vertex.pos.y),
            paint: Paint {
                colour: Vec4::from(vertex.color.to_array().map(f32::from)) / 255.0,
                uv: Vec2::new(vertex.uv.x, vertex.uv.y),
            },
        }
    }
}

/// Its corners are in order down the image.
pub struct Triangle<'a> {
    top: Corner,
    middle: Corner,
    bottom: Corner,
    /// Twice its area, with a sign.
    determinant: f32,
    /// A plain shape has none.
    texture: Option<&'a Texture>,
}

impl<'a> Triangle<'a> {
    /// There is none if the corners are in line, or not finite.
    pub fn new(vertices: [&Vertex; 3], texture: &'a Texture) -> Option<Self> {
        let mut corners = vertices.map(Corner::of);
        corners.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let [top, middle, bottom] = corners;
        let determinant = (middle.at - top.at).perp_dot(bottom.at - top.at);
        if !determinant.is_normal() {
            return None;
        }
        let is_plain = corners.iter().all(|corner| corner.paint.uv == Vec2::ZERO);
        Some(Self {
            top,
            middle,
            bottom,
            determinant,
            texture: if is_plain { None } else { Some(texture) },
        })
    }

    /// The pixels of a block whose centres are within its bounds.
    pub fn bounds_within(&self, block: &Block) -> Block {
        let left = self.top.at.x.min(self.middle.at.x).min(self.bottom.at.x);
        let right = self.top.at.x.max(self.middle.at.x).max(self.bottom.at.x);
        Block {
            columns: pixels_between(left, right, &block.columns),
            rows: pixels_between(self.top.at.y, self.bottom.at.y, &block.rows),
        }
    }

    /// Paints the pixels whose centres are inside.
    pub fn fill(&self, tile: &mut Tile) {
        let Block { columns, rows } = &tile.block;
        let step = self.change_over(Vec2::X);
        for row in pixels_between(self.top.at.y, self.bottom.at.y, rows) {
            let y = row as f32 + 0.5;
            let covered = self.columns_at(y, columns);
            if covered.is_empty() {
                continue;
            }
            let first = self.paint_at(Vec2::new(covered.start as f32 + 0.5, y));
            let start = (row - rows.start) * columns.len() + covered.start - columns.start;
            let span = &mut tile.pixels[start..start + covered.len()];
            match self.texture {
                Some(texture) => paint_textured(span, first, step, texture),
                None => paint_plain(span, first.colour, step.colour),
            }
        }
    }

    /// Two triangles that share an edge work it out from the same two corners in the same order,
    /// so no pixel is missed or blended twice.
    fn columns_at(&self, y: f32, within: &Range<usize>) -> Range<usize> {
        let long_side = edge_x_at(self.top.at, self.bottom.at, y);
        let short_side = if y < self.middle.at.y {
            edge_x_at(self.top.at, self.middle.at, y)
        } else {
            edge_x_at(self.middle.at, self.bottom.at, y)
        };
        let left = long_side.min(short_side);
        let right = long_side.max(short_side);
        pixels_between(left, right, within)
    }

    fn paint_at(&self, at: Vec2) -> Paint {
        let change = self.change_over(at - self.top.at);
        Paint {
            colour: self.top.paint.colour + change.colour,
            uv: self.top.paint.uv + change.uv,
        }
    }

    /// How much the paint differs between two places that are `offset` apart.
    fn change_over(&self, offset: Vec2) -> Paint {
        let middle_weight = offset.perp_dot(self.bottom.at - self.top.at) / self.determinant;
        let bottom_weight = (self.middle.at - self.top.at).perp_dot(offset) / self.determinant;
        let top = self.top.paint;
        let middle = self.middle.paint;
        let bottom = self.bottom.paint;
        Paint {
            colour: (middle.colour - top.colour) * middle_weight
                + (bottom.colour - top.colour) * bottom_weight,
            uv: (middle.uv - top.uv) * middle_weight + (bottom.uv - top.uv) * bottom_weight,
        }
    }
}

fn edge_x_at(from: Vec2, to: Vec2, y: f32) -> f32 {
    from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
}

/// Of some rows or columns, those whose centres are from `start` up to `end`.
fn pixels_between(start: f32, end: f32, within: &Range<usize>) -> Range<usize> {
    first_pixel_from(start, within)..first_pixel_from(end, within)
}

/// It rounds up with a cast, since `ceil` is a slow call on some targets.
fn first_pixel_from(edge: f32, within: &Range<usize>) -> usize {
    let center = (edge - 0.5).clamp(within.start as f32, within.end as f32);
    let whole = center as u32;
    let pixel = whole as usize + usize::from((whole as f32) < center);
    pixel.max(within.start)
}
