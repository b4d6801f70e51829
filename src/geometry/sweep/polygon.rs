//! A moving polygon against a polygon, convex or concave. A segment counts as one with two corners.
//!
//! Shapes with straight edges first meet where a corner of one reaches the boundary of the other.

use super::boundary::Boundary;
use super::corner::corner_to_edge;
use super::impact::{Impact, earlier};
use super::motion::Motion;
use crate::geometry::shapes::Rect;
use glam::DVec2;

pub(super) fn polygon_to_polygon(
    mover: &Boundary,
    target: &Boundary,
    motion: Motion,
) -> Option<Impact> {
    let by_mover = corners_to_edges(mover, target, motion);
    let by_target = corners_to_edges(target, mover, motion.reversed());
    let by_target = by_target.map(|impact| impact.flipped().carried_by(motion.vector));
    earlier(by_mover, by_target)
}

fn corners_to_edges(mover: &Boundary, target: &Boundary, motion: Motion) -> Option<Impact> {
    // Bounds are taken along and across the motion, where they stay tight whichever way it runs.
    let length = motion.vector.length();
    let forward = motion.vector.normalize_or(DVec2::X);
    let turned = |point: DVec2| DVec2::new(forward.dot(point), forward.perp_dot(point));

    let mut first = None;
    for group in target.groups() {
        let bounds = Rect::holding(target.points_of(&group).map(turned));
        let swept_back = bounds.union(&bounds.moved(DVec2::new(-length, 0.0)));
        let within_reach = swept_back.grown(4.0 * motion.slack);
        for mover_index in 0..mover.len() {
            if !within_reach.covers(turned(mover.point(mover_index))) {
                continue;
            }
            let corner = mover.corner(mover_index);
            for target_index in group.clone() {
                let impact = corner_to_edge(&corner, &target.corner(target_index), motion);
                first = earlier(first, impact);
            }
        }
    }
    first
}
