//! The connected parts of a mask.

use super::raster::Raster;
use crate::geometry::{Rect, xy};
use crate::platform::yield_now;
use glam::IVec2;
use std::ops::Range;

/// In pixels. Cropping and scaling may leave a picture a pale rim this wide.
const RIM: f64 = 3.0;

/// Pixels side by side in one row.
pub struct Run {
    pub y: usize,
    pub columns: Range<usize>,
}

/// Pixels that touch, if only at their corners.
pub struct Blob {
    /// The first is in its top row.
    pub runs: Vec<Run>,
    /// In pixels, with y down.
    pub bounds: Rect,
    pub area: usize,
}

impl Blob {
    /// The longer side of its bounds.
    pub fn extent(&self) -> usize {
        self.bounds.size().max_element() as usize
    }

    pub fn touches_edge_of(&self, raster: &Raster) -> bool {
        let beyond = xy(raster.width as f64, raster.height as f64) - self.bounds.max();
        self.bounds.min().min(beyond).min_element() <= RIM
    }

    pub fn pixels(&self) -> impl Iterator<Item = IVec2> {
        let runs = self.runs.iter();
        runs.flat_map(|run| {
            run.columns
                .clone()
                .map(|x| IVec2::new(x as i32, run.y as i32))
        })
    }

    /// What a raster has under it.
    pub fn values(&self, raster: &Raster) -> impl Iterator<Item = u8> {
        let runs = self.runs.iter();
        runs.flat_map(|run| &raster.pixels[run.indices(raster.width)])
            .copied()
    }

    /// How many times it has each value of a raster under it.
    pub fn histogram(&self, raster: &Raster) -> [usize; 256] {
        let mut counts = [0; 256];
        for value in self.values(raster) {
            counts[usize::from(value)] += 1;
        }
        counts
    }

    pub fn paint(&self, raster: &mut Raster, value: u8) {
        for run in &self.runs {
            raster.pixels[run.indices(raster.width)].fill(value);
        }
    }
}

impl Run {
    fn indices(&self, width: usize) -> Range<usize> {
        self.y * width + self.columns.start..self.y * width + self.columns.end
    }

    fn bounds(&self) -> Rect {
        let y = self.y as f64;
        Rect::spanning(
            xy(self.columns.start as f64, y),
            xy(self.columns.end as f64, y + 1.0),
        )
    }
}

pub async fn blobs(mask: &Raster) -> Vec<Blob> {
    let mut unclaimed = mask.clone();
    let mut blobs = Vec::new();
    for y in 0..mask.height {
        for x in 0..mask.width {
            if unclaimed.at(x, y) != 0 {
                blobs.push(claim_blob(&mut unclaimed, x, y));
            }
        }
        yield_now().await;
    }
    blobs
}

fn claim_blob(unclaimed: &mut Raster, x: usize, y: usize) -> Blob {
    let mut runs = vec![claim_run(unclaimed, x, y)];
    let mut bounds = runs[0].bounds();
    let mut area = 0;
    let mut done = 0;
    while let Some(run) = runs.get(done) {
        bounds = bounds.union(&run.bounds());
        area += run.columns.len();
        let columns =
            run.columns.start.saturating_sub(1)..(run.columns.end + 1).min(unclaimed.width);
        let above = run.y.checked_sub(1);
        let below = Some(run.y + 1).filter(|y| *y < unclaimed.height);
        for y in above.into_iter().chain(below) {
            for x in columns.clone() {
                if unclaimed.at(x, y) != 0 {
                    runs.push(claim_run(unclaimed, x, y));
                }
            }
        }
        done += 1;
    }
    Blob { runs, bounds, area }
}

fn claim_run(unclaimed: &mut Raster, x: usize, y: usize) -> Run {
    let row = &mut unclaimed.pixels[y * unclaimed.width..][..unclaimed.width];
    let before = row[..x]
        .iter()
        .rev()
        .take_while(|value| **value != 0)
        .count();
    let after = row[x..].iter().take_while(|value| **value != 0).count();
    let columns = x - before..x + after;
    row[columns.clone()].fill(0);
    Run { y, columns }
}
