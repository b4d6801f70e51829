//! Segments and polygons against every solid.

use crate::geometry::form::Form;
use crate::geometry::ring::Ring;
use crate::geometry::shapes::Segment;
use crate::geometry::working::{Notes, short};
use glam::DVec2;

pub(super) fn solids_meet(a: &Form, b: &Form, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    match (a, b) {
        (&Form::Disc { center, radius }, other) | (other, &Form::Disc { center, radius }) => {
            disc_meets(center, radius, other, slack, notes)
        }
        (Form::Line(a), Form::Line(b)) => lines_meet(a, b, slack, notes),
        (Form::Line(line), Form::Ring(ring)) | (Form::Ring(ring), Form::Line(line)) => {
            line_meets_ring(line, ring, slack, notes)
        }
        (Form::Ring(a), Form::Ring(b)) => rings_meet(a, b, slack, notes),
    }
}

fn disc_meets(
    center: DVec2,
    radius: f64,
    other: &Form,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let nearest = other.nearest(center);
    let hit = nearest.distance < radius - slack;
    let distance = nearest.distance.abs();
    if hit && nearest.distance < 0.0 {
        notes.say(|| {
            let depth = short(distance, 4);
            format!("the centre is inside, {depth} from the boundary")
        });
        return Some(center);
    }
    let what = "distance to the nearest edge";
    notes.under(hit, what, distance, "radius", radius);
    if hit { Some(nearest.point) } else { None }
}

fn lines_meet(a: &Segment, b: &Segment, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    // The longer has the truer direction, so measure from that.
    if a.vector().length_squared() < b.vector().length_squared() {
        return lines_meet(b, a, slack, notes);
    }
    let is_in_line = |point: DVec2| a.normal().dot(point - a.start()).abs() <= slack;
    if is_in_line(b.start()) && is_in_line(b.end()) {
        let shared = a.shared_with(b);
        notes.say(|| {
            let length = short(shared.length, 4);
            format!("they are in line and share a length of {length}")
        });
        if shared.length <= slack {
            return None;
        }
        return Some(shared.middle);
    }
    let point = a.crossing(b, slack);
    notes.either(
        point.is_some(),
        "each has its ends on opposite sides of the other",
        "one does not have its ends on opposite sides of the other",
    );
    point
}

fn line_meets_ring(
    line: &Segment,
    ring: &Ring,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let point = ring.inner_point_of(line, slack);
    notes.either(
        point.is_some(),
        "part of the segment is inside",
        "no part of the segment is inside",
    );
    point
}

fn rings_meet(a: &Ring, b: &Ring, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    if let Some(point) = edge_inside(a, b, slack).or_else(|| edge_inside(b, a, slack)) {
        notes.say(|| {
            let x = short(point.x, 3);
            let y = short(point.y, 3);
            format!("an edge of one is inside the other at ({x}, {y})")
        });
        return Some(point);
    }
    // With no edge inside, they are either apart or the very same area.
    if let Some(point) = a.inner_point(slack)
        && b.holds(point, slack)
    {
        notes.say(|| "they cover the same area".to_owned());
        return Some(point);
    }
    notes.say(|| "no edge of either is inside the other".to_owned());
    None
}

/// A point on an edge of `a` that is inside `b`.
fn edge_inside(a: &Ring, b: &Ring, slack: f64) -> Option<DVec2> {
    a.edges().find_map(|edge| b.inner_point_of(&edge, slack))
}
