//! A moving segment against a segment.

use super::boundary::Boundary;
use super::impact::Impact;
use super::motion::Motion;
use super::polygon::polygon_to_polygon;
use crate::geometry::shapes::Segment;
use crate::geometry::tolerance::are_parallel;
use glam::DVec2;

pub(super) fn segment_to_segment(
    mover: Segment,
    target: Segment,
    motion: Motion,
) -> Option<Impact> {
    if !are_parallel(mover.vector(), target.vector(), motion.slack) {
        return polygon_to_polygon(&Boundary::Line(mover), &Boundary::Line(target), motion);
    }
    // Parallel segments never cross. They hit by coming to lie along each other.
    let line = longer(mover.vector(), target.vector());
    if are_parallel(line, motion.vector, motion.slack) {
        end_on(mover, target, longer(line, motion.vector), motion)
    } else {
        side_on(mover, target, line, motion)
    }
}

/// Of two parallel vectors, the longer has the truer direction.
fn longer(a: DVec2, b: DVec2) -> DVec2 {
    if a.length_squared() >= b.length_squared() {
        a
    } else {
        b
    }
}

fn end_on(mover: Segment, target: Segment, line: DVec2, motion: Motion) -> Option<Impact> {
    let forward = line.normalize_or_zero() * line.dot(motion.vector).signum();
    let front = mover.end_toward(forward);
    let back = target.end_toward(-forward);
    if forward.perp_dot(back - front).abs() > motion.slack {
        return None;
    }
    let time = motion.time_to_close(forward.dot(back - front), forward.dot(motion.vector))?;
    Some(Impact::new(time, back, forward))
}

fn side_on(mover: Segment, target: Segment, line: DVec2, motion: Motion) -> Option<Impact> {
    let normal = line.perp().normalize_or_zero() * line.perp_dot(motion.vector).signum();
    let gap = normal.dot(target.start() - mover.start());
    let time = motion.time_to_close(gap, normal.dot(motion.vector))?;
    let arrived = mover.moved(motion.vector * time);
    let shared = target.shared_with(&arrived);
    if shared.length <= motion.slack {
        return None;
    }
    Some(Impact::new(time, shared.middle, normal))
}
