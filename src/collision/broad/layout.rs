//! Choosing a grid's cells, and finding the one that a point is in.

use super::entry::Entry;
use crate::collision::body::Layers;
use glam::{DVec2, I64Vec2, Vec4Swizzles};

/// How many entries are looked at to choose a layout. More would cost time and change little.
const SAMPLES: usize = 48;
/// A tier takes members up to this many times its usual size. Larger ones would make every cell
/// large, so they wait for a later tier.
const SIZE_SPREAD: f32 = 3.0;
/// This few share one cell, since comparing them all is quicker than choosing cells for them.
pub(super) const HANDFUL: usize = 32;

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

/// The lefts, bottoms and sizes of some entries, each in rising order.
struct Sample {
    lefts: [f32; SAMPLES],
    bottoms: [f32; SAMPLES],
    sizes: [f32; SAMPLES],
    count: usize,
}

impl Sample {
    fn of(entries: &[Entry]) -> Self {
        let count = entries.len().min(SAMPLES);
        let mut sample = Self {
            lefts: [0.0; SAMPLES],
            bottoms: [0.0; SAMPLES],
            sizes: [0.0; SAMPLES],
            count,
        };
        let stride = entries.len() / count;
        for index in 0..count {
            // An odd step within each stride keeps a regular pattern from fooling the sample.
            let entry = entries[index * stride + index * 7 % stride];
            sample.lefts[index] = entry.sides.x;
            sample.bottoms[index] = entry.sides.y;
            sample.sizes[index] = entry.size();
        }
        sample.lefts[..count].sort_unstable_by(f32::total_cmp);
        sample.bottoms[..count].sort_unstable_by(f32::total_cmp);
        sample.sizes[..count].sort_unstable_by(f32::total_cmp);
        sample
    }
}

impl Layout {
    pub fn fitting(entries: &[Entry]) -> Self {
        if entries.len() <= HANDFUL {
            return Self::single_cell(entries);
        }
        let sample = Sample::of(entries);
        let width = spread(&sample.lefts[..sample.count]);
        let height = spread(&sample.bottoms[..sample.count]);
        let sizes = &sample.sizes[..sample.count];

        // Cells much finer than the entries are apart would be mostly empty. Those that want
        // nothing are only looked up by area, a row at a time, and so want coarser cells still.
        let count = entries.len() as f32;
        let spacing = (width * height / count)
            .sqrt()
            .max(width.max(height) / count);
        let finest = if entries[0].wants == Layers::NONE {
            spacing * 1.6
        } else {
            spacing * 0.5
        };
        let limit = (sizes[sizes.len() / 2] * SIZE_SPREAD).max(finest);
        let largest_sampled = sizes[sizes.partition_point(|size| *size <= limit).max(1) - 1];
        // A little over the sample's largest takes in nearly all that the sample missed.
        let largest = (largest_sampled * 1.04).max(finest).max(1e-12);

        let slots = (entries.len() * 5 / 4).next_power_of_two();
        Self {
            largest,
            // The margin keeps two members that meet in neighbouring cells, whatever the rounding.
            cells_per_unit: 1.0 / (f64::from(largest) * 1.001),
            columns: ((width / largest * 1.1) as usize).clamp(4, slots / 4),
            slots,
        }
    }

    fn single_cell(entries: &[Entry]) -> Self {
        Self {
            largest: entries.iter().map(Entry::size).fold(0.0, f32::max),
            cells_per_unit: 0.0,
            columns: 4,
            slots: 16,
        }
    }

    /// An entry's slot. What is too large goes in one more, past the last.
    #[inline]
    pub fn slot_of(&self, entry: &Entry) -> usize {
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
        let column = rounded.x.to_bits() as i32;
        let row = rounded.y.to_bits() as i32;
        I64Vec2::new(column.into(), row.into())
    }

    #[inline]
    pub fn slot(&self, cell: I64Vec2) -> usize {
        (cell.y * self.columns as i64 + cell.x) as usize & (self.slots - 1)
    }

    /// `None` if there is only one cell.
    pub fn cell_width(&self) -> Option<f64> {
        (self.cells_per_unit > 0.0).then(|| 1.0 / self.cells_per_unit)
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
    let widest_quarter = &gaps[gaps.len() * 3 / 4..];
    let Some(usual) = widest_quarter.iter().find(|gap| **gap > 0.0) else {
        return 0.0;
    };
    gaps.iter().map(|gap| gap.min(usual * 4.0)).sum()
}
