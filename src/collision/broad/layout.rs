//! Choosing a grid's cells, and finding the one that a point is in.

use crate::geometry::{DVec2, Rect};
use glam::I64Vec2;

/// How many bounds are looked at to choose a layout. More would cost time and change little.
const SAMPLES: usize = 48;
/// A tier takes members up to this many times its usual size. Larger ones would make every cell
/// large, so they wait for a later tier.
const SIZE_SPREAD: f64 = 3.0;
/// This few are simply all put in one tier.
const HANDFUL: usize = 8;

/// Cells go on for ever, but are folded onto a table by their row-major number. Far-apart bodies
/// may so share a slot, which costs a test, but one stray body cannot stretch the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// Near the members, so that `f32` offsets from it are fine enough.
    pub origin: DVec2,
    /// The greatest width or height of a member.
    pub largest: f64,
    cells_per_unit: f64,
    pub columns: usize,
    /// A power of two, and more than twice `columns + 2`, so that no two neighbours share a slot.
    pub slots: usize,
}

impl Layout {
    pub fn fitting(bounds: &[Rect], entries: &[u32]) -> Self {
        let count = entries.len().min(SAMPLES);
        let sorted = |measure: &dyn Fn(&Rect) -> f64| {
            let mut values = [f64::INFINITY; SAMPLES];
            for (place, value) in values[..count].iter_mut().enumerate() {
                // An odd step within each stride keeps a regular pattern from fooling the sample.
                let stride = entries.len() / count;
                *value = measure(&bounds[entries[place * stride + place * 7 % stride] as usize]);
            }
            values[..count].sort_unstable_by(f64::total_cmp);
            values
        };
        let (xs, ys) = (sorted(&|rect| rect.min().x), sorted(&|rect| rect.min().y));
        let sizes = &sorted(&|rect| rect.size().max_element())[..count];
        let (width, height) = (spread(&xs[..count]), spread(&ys[..count]));

        let spacing =
            (width * height / entries.len() as f64).sqrt().max(width.max(height) / entries.len() as f64);
        let limit = if count <= HANDFUL {
            f64::INFINITY
        } else {
            (sizes[count / 2] * SIZE_SPREAD).max(spacing / 2.0)
        };
        let sampled = sizes.iter().copied().filter(|size| *size <= limit).fold(0.0, f64::max);
        // A little over the sample's largest takes in nearly all that the sample missed.
        let largest = (sampled * 1.04).max(spacing / 2.0).max(1e-12);

        let slots = (entries.len() * 2).next_power_of_two().max(32);
        let columns = ((width / largest * 1.1) as usize).clamp(4, slots / 4);
        // The margin keeps two members that meet in neighbouring cells, whatever the rounding.
        let cells_per_unit = 1.0 / (largest * 1.001);
        Self { origin: DVec2::new(xs[count / 2], ys[count / 2]), largest, cells_per_unit, columns, slots }
    }

    /// The column and row of a point. Past a billion cells out, all share the last.
    #[inline]
    pub fn cell(&self, point: DVec2) -> I64Vec2 {
        // Adding 1.5 × 2⁵² leaves the nearest whole number in the low bits, far faster than a cast.
        const ROUNDER: f64 = 6_755_399_441_055_744.0;
        let far = DVec2::splat(1e9);
        let rounded = ((point - self.origin) * self.cells_per_unit).max(-far).min(far) + ROUNDER;
        I64Vec2::new((rounded.x.to_bits() as i32).into(), (rounded.y.to_bits() as i32).into())
    }

    #[inline]
    pub fn slot(&self, cell: I64Vec2) -> usize {
        (cell.y * self.columns as i64 + cell.x) as usize & (self.slots - 1)
    }

    pub fn cell_corner_and_width(&self) -> (DVec2, f64) {
        (self.origin - 0.5 / self.cells_per_unit, 1.0 / self.cells_per_unit)
    }
}

/// How far sorted values reach, leaving out gaps far wider than the usual one.
fn spread(values: &[f64]) -> f64 {
    let mut gaps = [0.0; SAMPLES];
    let gaps = &mut gaps[..values.len() - 1];
    for (gap, pair) in gaps.iter_mut().zip(values.windows(2)) {
        *gap = pair[1] - pair[0];
    }
    gaps.sort_unstable_by(f64::total_cmp);
    let usual = gaps.iter().skip(gaps.len() * 3 / 4).find(|gap| **gap > 0.0).copied().unwrap_or(0.0);
    gaps.iter().map(|gap| gap.min(usual * 4.0)).sum()
}
