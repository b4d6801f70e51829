//! A moving point against a segment or a polygon.

use super::impact::Impact;
use super::motion::Motion;
use crate::geometry::ring::Ring;
use crate::geometry::shapes::Segment;
use glam::DVec2;

pub(super) fn point_to_segment(start: DVec2, target: Segment, motion: Motion) -> Option<Impact> {
    let path = motion.path_from(start);
    let point = path.crossing(&target, motion.slack)?;
    let normal = target.normal_toward(motion.vector);
    Some(Impact::new(path.fraction_of(point), point, normal))
}

pub(super) fn point_to_ring(start: DVec2, target: &Ring, motion: Motion) -> Option<Impact> {
    let path = motion.path_from(start);
    let time = target.first_stretch(&path, motion.slack)?.start;
    let point = path.at(time);
    let entered = target
        .edges()
        .filter(|edge| edge.normal().dot(motion.vector) < 0.0)
        .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))?;
    Some(Impact::new(time, point, -entered.normal()))
}
