//! Walking round a blob, between its pixels and those outside.

use super::blob::Blob;
use super::raster::Raster;
use crate::geometry::DVec2;
use glam::IVec2;
use rustc_hash::FxHashSet;

const UP: IVec2 = IVec2::NEG_Y;

/// The middles of the pixels' sides, in order. So no contour touches itself, or another.
pub type Contour = Vec<DVec2>;

/// That of its outside, and then one for each hole.
pub fn contours(blob: &Blob, mask: &Raster) -> Vec<Contour> {
    let mut passed = FxHashSet::default();
    let mut contours = Vec::new();
    for run in &blob.runs {
        let bottom_left = IVec2::new(run.columns.start as i32, run.y as i32 + 1);
        if !passed.contains(&bottom_left) {
            contours.push(walk(bottom_left, mask, &mut passed));
        }
    }
    contours
}

/// Goes from corner to corner with the blob on its right, and notes each that it leaves upward.
fn walk(first: IVec2, mask: &Raster, passed: &mut FxHashSet<IVec2>) -> Contour {
    let mut contour = Vec::new();
    let mut corner = first;
    let mut heading = UP;
    loop {
        if heading == UP && !passed.insert(corner) {
            return contour;
        }
        contour.push(corner.as_dvec2() + heading.as_dvec2() / 2.0);
        corner += heading;
        // With y down, this turns clockwise.
        let right = heading.perp();
        let is_set_ahead = |side: IVec2| mask.is_set(corner + (heading + side - 1) / 2);
        if is_set_ahead(-right) {
            heading = -right;
        } else if !is_set_ahead(right) {
            heading = right;
        }
    }
}
