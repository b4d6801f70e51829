//! The seams in a body of boxes.
//!
//! A point on a seam only touches the box on each side, yet it is inside the body. So each seam is
//! covered by one more box, its bridge.

use super::rect::Rect;
use crate::geometry::tolerance::slack;

/// Adds a bridge for every seam. The bridges along x are themselves bridged along y, which covers
/// the points where four boxes meet.
pub(super) fn bridge_seams(rects: &mut Vec<Rect>) {
    for axis in [0, 1] {
        let count = rects.len();
        for low in 0..count {
            for high in 0..count {
                if let Some(bridge) = bridge(&rects[low], &rects[high], axis) {
                    rects.push(bridge);
                }
            }
        }
    }
}

/// The box that spans the seam where `low` ends and `high` begins along `axis`.
fn bridge(low: &Rect, high: &Rect, axis: usize) -> Option<Rect> {
    let slack = slack(low.largest_coordinate(), high.largest_coordinate());
    let across = 1 - axis;
    let mut min = low.min().max(high.min());
    let mut max = low.max().min(high.max());
    let abut = (low.max()[axis] - high.min()[axis]).abs() <= slack;
    let seam_length = max[across] - min[across];
    if !abut || seam_length <= slack {
        return None;
    }
    min[axis] = low.min()[axis];
    max[axis] = high.max()[axis];
    Some(Rect::spanning(min, max))
}
