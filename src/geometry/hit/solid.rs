//! Segments and polygons against every solid.

use crate::geometry::form::Ring;
use crate::geometry::{DVec2, Form, Notes, Segment, short};

pub(super) fn meets(a: &Form, b: &Form, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    match (a, b) {
        (&Form::Disc { center, radius }, other) | (other, &Form::Disc { center, radius }) => {
            disc(center, radius, other, slack, notes)
        }
        (Form::Line(a), Form::Line(b)) => lines(a, b, slack, notes),
        (Form::Line(line), Form::Ring(ring)) | (Form::Ring(ring), Form::Line(line)) => {
            let point = ring.inner_point_of(line, slack);
            notes.either(
                point.is_some(),
                "part of the segment is inside",
                "no part of the segment is inside",
            );
            point
        }
        (Form::Ring(a), Form::Ring(b)) => rings(a, b, slack, notes),
    }
}

fn disc(
    center: DVec2,
    radius: f64,
    other: &Form,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let nearest = other.nearest(center);
    let hit = nearest.distance < radius - slack;
    if hit && nearest.distance < 0.0 {
        notes.say(|| {
            format!(
                "the centre is inside, {} from the boundary",
                short(-nearest.distance, 4)
            )
        });
        return Some(center);
    }
    notes
        .under(
            hit,
            "distance to the nearest edge",
            nearest.distance.abs(),
            "radius",
            radius,
        )
        .then_some(nearest.point)
}

fn lines(a: &Segment, b: &Segment, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    let (long, brief) = if a.vector().length_squared() >= b.vector().length_squared() {
        (a, b)
    } else {
        (b, a)
    };
    let ends = [brief.start(), brief.end()];
    if ends
        .iter()
        .all(|end| long.normal().dot(*end - long.start()).abs() <= slack)
    {
        let [from, to] = ends.map(|end| long.fraction_of(end).clamp(0.0, 1.0));
        let shared = (to - from).abs() * long.vector().length();
        notes.say(|| {
            format!(
                "they are in line and share a length of {}",
                short(shared, 4)
            )
        });
        return (shared > slack).then(|| long.at((from + to) / 2.0));
    }
    let point = long.crossing(brief, slack);
    notes.either(
        point.is_some(),
        "each has its ends on opposite sides of the other",
        "one does not have its ends on opposite sides of the other",
    );
    point
}

fn rings(a: &Ring, b: &Ring, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    let entering = |a: &Ring, b: &Ring| a.edges().find_map(|edge| b.inner_point_of(&edge, slack));
    if let Some(point) = entering(a, b).or_else(|| entering(b, a)) {
        notes.say(|| {
            format!(
                "an edge of one is inside the other at ({}, {})",
                short(point.x, 3),
                short(point.y, 3)
            )
        });
        return Some(point);
    }
    // With no edge inside, they are either apart or the very same area.
    let point = a
        .inner_point(slack)
        .filter(|point| Form::Ring(*b).nearest(*point).distance < -slack);
    notes.either(
        point.is_some(),
        "they cover the same area",
        "no edge of either is inside the other",
    );
    point
}
