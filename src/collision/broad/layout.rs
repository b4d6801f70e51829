//! Choosing a grid's cells, and finding the one that a point is in.

use super::Entry;
use crate::collision::Layers;
use glam::{DVec2, I64Vec2, Vec4Swizzles};

/// How many entries are looked at to choose a layout. More would cost time and change little.
const SAMPLES: usize = 48;
/// A tier takes members up to this many times its usual size. Larger ones would make every cell
/// large, so they wait for a later tier.
const SIZE_SPREAD: f32 = 3.0;
/// This few are simply all put in one tier.
const HANDFUL: usize = 8;

/// Cells go on for ever, but are folded onto a table by their row-major number. Far-apart bodies
/// may so share a slot, which costs a test, but one stray body cannot stretch the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// The greatest width or height of a member.
    pub largest: f32,
    cells_per_unit: f64,
    pub columns: usize,
    /// A power of two, and more than twice `columns + 2`, so that no two neighbours share a slot.
    pub slots: usize,
}

impl Layout {
    pub fn fitting(entries: &[Entry]) -> Self {
        let (count, mut measures) = (entries.len().min(SAMPLES), [[0.0; SAMPLES]; 3]);
        let stride = entries.len() / count;
        for place in 0..count {
            // An odd step within each stride keeps a regular pattern from fooling the sample.
            let sample = entries[place * stride + place * 7 % stride];
            (measures[0][place], measures[1][place], measures[2][place]) =
                (sample.sides.x, sample.sides.y, sample.size());
        }
        measures
            .iter_mut()
            .for_each(|values| values[..count].sort_unstable_by(f32::total_cmp));
        let (width, height, sizes) = (
            spread(&measures[0][..count]),
            spread(&measures[1][..count]),
            &measures[2][..count],
        );

        // Cells much finer than the entries are apart would be mostly empty. Idle ones are only
        // looked up by area, which goes a row at a time, and so want coarser cells still.
        let spacing = (width * height / entries.len() as f32)
            .sqrt()
            .max(width.max(height) / entries.len() as f32);
        let finest = spacing
            * if entries[0].wants == Layers::NONE {
                1.6
            } else {
                0.5
            };
        let limit = if count <= HANDFUL {
            f32::INFINITY
        } else {
            (sizes[count / 2] * SIZE_SPREAD).max(finest)
        };
        let sampled = sizes
            .iter()
            .copied()
            .filter(|size| *size <= limit)
            .fold(0.0, f32::max);
        // A little over the sample's largest takes in nearly all that the sample missed.
        let largest = (sampled * 1.04).max(finest).max(1e-12);

        let slots = (entries.len() * 5 / 4).next_power_of_two().max(32);
        let columns = ((width / largest * 1.1) as usize).clamp(4, slots / 4);
        // The margin keeps two members that meet in neighbouring cells, whatever the rounding.
        Self {
            largest,
            cells_per_unit: 1.0 / (f64::from(largest) * 1.001),
            columns,
            slots,
        }
    }

    /// An entry's slot. What is too large goes in one more, past the last.
    #[inline]
    pub fn home(&self, entry: &Entry) -> usize {
        if entry.size() > self.largest {
            self.slots
        } else {
            self.slot(self.cell(entry.sides.xy().as_dvec2()))
        }
    }

    /// The column and row of a point. Past a billion cells out, all share the last.
    #[inline]
    pub fn cell(&self, point: DVec2) -> I64Vec2 {
        // Adding 1.5 × 2⁵² leaves the nearest whole number in the low bits, far faster than a cast.
        const ROUNDER: f64 = 6_755_399_441_055_744.0;
        let far = DVec2::splat(1e9);
        let rounded = (point * self.cells_per_unit).max(-far).min(far) + ROUNDER;
        I64Vec2::new(
            (rounded.x.to_bits() as i32).into(),
            (rounded.y.to_bits() as i32).into(),
        )
    }

    #[inline]
    pub fn slot(&self, cell: I64Vec2) -> usize {
        (cell.y * self.columns as i64 + cell.x) as usize & (self.slots - 1)
    }

    pub fn cell_width(&self) -> f64 {
        1.0 / self.cells_per_unit
    }
}

/// How far sorted values reach, leaving out gaps far wider than the usual one.
fn spread(values: &[f32]) -> f32 {
    let mut gaps = [0.0; SAMPLES];
    let gaps = &mut gaps[..values.len() - 1];
    for (gap, pair) in gaps.iter_mut().zip(values.windows(2)) {
        *gap = pair[1] - pair[0];
    }
    gaps.sort_unstable_by(f32::total_cmp);
    let usual = gaps
        .iter()
        .skip(gaps.len() * 3 / 4)
        .find(|gap| **gap > 0.0)
        .copied()
        .unwrap_or(0.0);
    gaps.iter().map(|gap| gap.min(usual * 4.0)).sum()
}
