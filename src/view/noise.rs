//! Randomness that is the same in every frame, so that stars, crags and sparks stay put.

use super::screen::{Vec2, vec2};

/// A fixed number from 0 to 1 for each seed and index.
pub fn noise(seed: u32, index: u32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9E37_79B1) ^ index.wrapping_add(1).wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    // An `f32` holds the top 24 bits exactly.
    (bits >> 8) as f32 / 16_777_216.0
}

/// Eases from 0 at `start` to 1 at `end`, which may be the lower.
pub fn smoothstep(start: f32, end: f32, value: f32) -> f32 {
    let along = ((value - start) / (end - start)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// Noise on a grid over the unit square, which repeats with no seam.
#[derive(Clone, Copy)]
pub struct Tiling {
    seed: u32,
    /// Across and down.
    cells: [i32; 2],
}

impl Tiling {
    pub fn new(seed: u32, cells: i32) -> Self {
        Self::stretched(seed, [cells, cells])
    }

    /// With fewer cells one way, it has a grain that way.
    pub fn stretched(seed: u32, cells: [i32; 2]) -> Self {
        Self { seed, cells }
    }

    /// From 0 to 1, for a cell that is on the square or beside it.
    pub fn of_cell(self, [column, row]: [i32; 2]) -> f32 {
        let [columns, rows] = self.cells;
        let index = wrapped(row, rows) * columns + wrapped(column, columns);
        noise(self.seed, index as u32)
    }

    /// From 0 to 1, and the same all over each cell.
    pub fn at(self, at: Vec2) -> f32 {
        let (cell, _) = self.locate(at);
        self.of_cell(cell)
    }

    /// The cell that a place is in, and how far across and down it, from 0 to 1.
    pub fn locate(self, at: Vec2) -> ([i32; 2], Vec2) {
        let [columns, rows] = self.cells;
        let scaled = vec2(
            fraction(at.x) * columns as f32,
            fraction(at.y) * rows as f32,
        );
        let [column, row] = [scaled.x as i32, scaled.y as i32];
        ([column, row], scaled - vec2(column as f32, row as f32))
    }

    /// From 0 to 1, easing from one cell to the next.
    pub fn smooth(self, at: Vec2) -> f32 {
        let ([column, row], within) = self.locate(at);
        let across = smoothstep(0.0, 1.0, within.x);
        let along_row = |row| {
            let left = self.of_cell([column, row]);
            left + (self.of_cell([column + 1, row]) - left) * across
        };
        let upper = along_row(row);
        upper + (along_row(row + 1) - upper) * smoothstep(0.0, 1.0, within.y)
    }

    /// From 0 to 1, mostly near a half. Each octave is twice as fine and half as strong.
    pub fn clouds(mut self, at: Vec2, octaves: u32) -> f32 {
        let mut sum = 0.0;
        let mut total_weight = 0.0;
        let mut weight = 1.0;
        for _ in 0..octaves {
            sum += self.smooth(at) * weight;
            total_weight += weight;
            weight /= 2.0;
            self = Self::stretched(self.seed + 101, self.cells.map(|count| count * 2));
        }
        sum / total_weight
    }
}

/// From 0 to 1. A texture asks this millions of times, and `floor` is a slow call on some targets.
fn fraction(value: f32) -> f32 {
    let toward_zero = value - value as i32 as f32;
    if toward_zero < 0.0 {
        toward_zero + 1.0
    } else {
        toward_zero
    }
}

/// `index` must be within one repeat of the range.
fn wrapped(index: i32, count: i32) -> i32 {
    if index < 0 {
        index + count
    } else if index >= count {
        index - count
    } else {
        index
    }
}
