//! A moving circle against a circle or an edge.

use super::impact::{Impact, earlier};
use super::motion::Motion;
use crate::geometry::shapes::Segment;
use glam::DVec2;

/// A circle, or with no radius a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub center: DVec2,
    pub radius: f64,
}

#[inline]
pub(super) fn disc_to_disc(mover: Disc, target: Disc, motion: Motion) -> Option<Impact> {
    let path = motion.path_from(mover.center);
    let reach = mover.radius + target.radius;
    if path.distance(target.center) >= reach - motion.slack {
        return None;
    }
    let length = motion.vector.length();
    let offset = target.center - mover.center;
    let ahead = offset.dot(motion.vector) / length;
    let aside = offset.perp_dot(motion.vector) / length;
    let half_chord = ((reach - aside) * (reach + aside)).max(0.0).sqrt();
    let time = ((ahead - half_chord) / length).max(0.0);
    let normal = (target.center - path.at(time)).normalize_or(motion.vector / length);
    let point = target.center - normal * target.radius;
    Some(Impact::new(time, point, normal))
}

/// A circle meets an edge on its face or at one of its ends.
#[inline]
pub(super) fn disc_to_edge(mover: Disc, edge: Segment, motion: Motion) -> Option<Impact> {
    if let Some(impact) = disc_to_face(mover, edge, motion) {
        return Some(impact);
    }
    let at_start = disc_to_point(mover, edge.start(), motion);
    let at_end = disc_to_point(mover, edge.end(), motion);
    earlier(at_start, at_end)
}

fn disc_to_face(mover: Disc, edge: Segment, motion: Motion) -> Option<Impact> {
    let to_edge = edge.start() - mover.center;
    let normal = edge.normal_toward(to_edge);
    let gap = normal.dot(to_edge) - mover.radius;
    let time = motion.time_to_close(gap, normal.dot(motion.vector))?;
    let point = motion.path_from(mover.center).at(time) + normal * mover.radius;
    if !(0.0..=1.0).contains(&edge.fraction_of(point)) {
        return None;
    }
    Some(Impact::new(time, point, normal))
}

fn disc_to_point(mover: Disc, point: DVec2, motion: Motion) -> Option<Impact> {
    let target = Disc {
        center: point,
        radius: 0.0,
    };
    disc_to_disc(mover, target, motion)
}
