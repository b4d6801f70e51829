//! A moving rect against a rect or an edge.
//!
//! This is the separating-axis test through time: the shapes overlap while their projections
//! overlap on every axis.

use super::impact::Impact;
use super::motion::Motion;
use crate::geometry::shapes::{Rect, Segment};
use glam::DVec2;

pub(super) fn rect_to_rect(mover: Rect, target: Rect, motion: Motion) -> Option<Impact> {
    let axes = [
        Axis::of_rects(DVec2::X, mover, target),
        Axis::of_rects(DVec2::Y, mover, target),
    ];
    let entry = first_overlap(&axes, motion)?;
    let arrived = mover.moved(motion.vector * entry.time.max(0.0));
    Some(entry.at(arrived.middle_with(&target)))
}

pub(super) fn rect_to_edge(mover: Rect, edge: Segment, motion: Motion) -> Option<Impact> {
    let bounds = edge.bounds();
    let is_slanted = edge.vector().abs().min_element() > motion.slack;
    if !is_slanted {
        return rect_to_rect(mover, bounds, motion);
    }
    let axes = [
        Axis::of_rects(DVec2::X, mover, bounds),
        Axis::of_rects(DVec2::Y, mover, bounds),
        Axis::of_edge(mover, edge),
    ];
    let entry = first_overlap(&axes, motion)?;
    let meets_face = entry.normal.abs().min_element() > 0.0;
    let point = if meets_face {
        let arrived = mover.moved(motion.vector * entry.time.max(0.0));
        arrived.center() + mover.size() / 2.0 * entry.normal.signum()
    } else if entry.normal.dot(edge.vector()) > 0.0 {
        edge.start()
    } else {
        edge.end()
    };
    Some(entry.at(point))
}

/// The two shapes projected onto one direction.
struct Axis {
    direction: DVec2,
    /// From the mover's middle to the target's.
    offset: f64,
    /// The offset at which they touch.
    reach: f64,
}

impl Axis {
    fn of_rects(direction: DVec2, mover: Rect, target: Rect) -> Self {
        Self {
            direction,
            offset: direction.dot(target.center() - mover.center()),
            reach: direction.dot(mover.size() / 2.0 + target.size() / 2.0),
        }
    }

    fn of_edge(mover: Rect, edge: Segment) -> Self {
        let direction = edge.normal();
        Self {
            direction,
            offset: direction.dot(edge.start() - mover.center()),
            reach: direction.abs().dot(mover.size() / 2.0),
        }
    }
}

/// When the projections on an axis come to touch.
#[derive(Clone, Copy)]
struct Entry {
    /// Negative if they overlap from the start.
    time: f64,
    normal: DVec2,
    tied: bool,
}

impl Entry {
    /// The later of two entries, which is the one that stops the mover.
    fn later(self, next: Self, motion: Motion) -> Self {
        let speed = self.normal.dot(motion.vector);
        let next_speed = next.normal.dot(motion.vector);
        let apart = (next.time - self.time) * next_speed.min(speed.abs());
        if apart.abs() <= motion.slack {
            // In a tie, stop the slower axis: that keeps most of the motion.
            let slower = if next_speed < speed { next } else { self };
            return Self {
                tied: true,
                ..slower
            };
        }
        if next.time > self.time { next } else { self }
    }

    fn at(self, point: DVec2) -> Impact {
        Impact {
            tied: self.tied,
            ..Impact::new(self.time, point, self.normal)
        }
    }
}

/// The last axis to close, if at some time in the motion they overlap on all.
#[inline]
fn first_overlap(axes: &[Axis], motion: Motion) -> Option<Entry> {
    let mut from = 0.0_f64;
    let mut until = 1.0_f64;
    let mut last = Entry {
        time: f64::NEG_INFINITY,
        normal: DVec2::X,
        tied: false,
    };
    for axis in axes {
        let velocity = axis.direction.dot(motion.vector);
        if velocity == 0.0 {
            if axis.offset.abs() >= axis.reach - motion.slack {
                return None;
            }
            continue;
        }
        let speed = velocity.abs();
        let ahead = axis.offset * velocity.signum();
        from = from.max((ahead - axis.reach + motion.slack) / speed);
        until = until.min((ahead + axis.reach - motion.slack) / speed);
        let entry = Entry {
            time: (ahead - axis.reach) / speed,
            normal: axis.direction * velocity.signum(),
            tied: false,
        };
        last = last.later(entry, motion);
    }
    if from < until { Some(last) } else { None }
}
