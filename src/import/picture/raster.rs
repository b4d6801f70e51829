//! A byte a pixel, and the filters that tracing is built from.

use crate::platform::yield_now;
use glam::IVec2;

/// What a mask has where it is set. Elsewhere it has 0.
pub const SET: u8 = 255;

/// Row by row, from the top. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> u8) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| value(x, y)));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    /// `None` beyond its edges.
    pub fn get(&self, pixel: IVec2) -> Option<u8> {
        let x = pixel.x as usize;
        let y = pixel.y as usize;
        (x < self.width && y < self.height).then(|| self.at(x, y))
    }

    pub fn is_set(&self, pixel: IVec2) -> bool {
        self.get(pixel).is_some_and(|value| value != 0)
    }

    pub fn mapped(&self, change: impl Fn(u8) -> u8) -> Self {
        Self {
            pixels: self.pixels.iter().copied().map(change).collect(),
            ..*self
        }
    }

    pub fn mask(&self, is_set: impl Fn(u8) -> bool) -> Self {
        self.mapped(|value| if is_set(value) { SET } else { 0 })
    }

    /// How many pixels have each value.
    pub fn histogram(&self) -> [usize; 256] {
        let mut counts = [0; 256];
        for value in &self.pixels {
            counts[usize::from(*value)] += 1;
        }
        counts
    }

    /// Each square of `factor` pixels a side becomes its mean.
    pub async fn shrunk(&self, factor: usize) -> Self {
        let width = self.width.div_ceil(factor);
        let mut pixels = Vec::new();
        for band in self.pixels.chunks(self.width * factor) {
            let mut sums = vec![0; self.width];
            for row in band.chunks(self.width) {
                for (sum, value) in sums.iter_mut().zip(row) {
                    *sum += usize::from(*value);
                }
            }
            let rows = band.len() / self.width;
            for columns in sums.chunks(factor) {
                pixels.push((columns.iter().sum::<usize>() / (rows * columns.len())) as u8);
            }
            yield_now().await;
        }
        Self {
            width,
            height: pixels.len() / width,
            pixels,
        }
    }

    pub fn enlarged(&self, factor: usize) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| {
            self.at(x / factor, y / factor)
        })
    }

    /// Without the bright parts in which a square of `side` pixels does not fit.
    pub async fn opened(mut self, side: usize) -> Self {
        self.spread((side - 1) / 2, side / 2, u8::min).await;
        self.spread(side / 2, (side - 1) / 2, u8::max).await;
        self
    }

    /// Without the dark parts in which a square of `side` pixels does not fit.
    pub async fn closed(mut self, side: usize) -> Self {
        self.spread((side - 1) / 2, side / 2, u8::max).await;
        self.spread(side / 2, (side - 1) / 2, u8::min).await;
        self
    }

    /// Gives each pixel the pick of a square, from `before` pixels up and left of it to `after` down
    /// and right.
    async fn spread(&mut self, before: usize, after: usize, pick: impl Fn(u8, u8) -> u8 + Copy) {
        for row in self.pixels.chunks_mut(self.width) {
            spread_along(row, 1, before, after, pick);
        }
        yield_now().await;
        spread_along(&mut self.pixels, self.width, before, after, pick);
        yield_now().await;
    }
}

/// Neighbours are `stride` values apart.
fn spread_along(
    values: &mut [u8],
    stride: usize,
    before: usize,
    after: usize,
    pick: impl Fn(u8, u8) -> u8,
) {
    let mut unchanged = values.to_vec();
    for shift in doubling_shifts(after) {
        let later = unchanged.get(shift * stride..).unwrap_or_default();
        for (value, other) in values.iter_mut().zip(later) {
            *value = pick(*value, *other);
        }
        unchanged.copy_from_slice(values);
    }
    for shift in doubling_shifts(before) {
        let later = values.get_mut(shift * stride..).unwrap_or_default();
        for (value, other) in later.iter_mut().zip(&unchanged) {
            *value = pick(*value, *other);
        }
        unchanged.copy_from_slice(values);
    }
}

/// 1, 2, 4 and so on, and then what is left of `reach`. So a wide filter takes few passes.
fn doubling_shifts(reach: usize) -> Vec<usize> {
    let mut shifts = Vec::new();
    let mut covered = 0;
    while covered < reach {
        let shift = (covered + 1).min(reach - covered);
        shifts.push(shift);
        covered += shift;
    }
    shifts
}

/// The value that so great a share of those counted do not exceed. `None` if none were counted.
pub fn quantile(counts: &[usize], share: f64) -> Option<usize> {
    let wanted = (counts.iter().sum::<usize>() as f64 * share).max(1.0);
    let mut so_far = 0;
    counts.iter().position(|count| {
        so_far += count;
        so_far as f64 >= wanted
    })
}
