//! An outline against everything: is the other shape within half a width of the boundary?

use super::{Wedge, meeting, solid};
use crate::geometry::{DVec2, Form, Notes, Outline, Segment, Shape, Silent};

pub(super) fn meets(
    band: &Outline,
    other: &Shape,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let (of, half) = (band.shape(), band.width() / 2.0);
    let boundary = Form::of(&of)?;
    let ((gap, near), reach) = match other {
        Shape::Outline(second) => (
            between_boundaries(&boundary, &Form::of(&second.shape())?, slack),
            half + second.width() / 2.0,
        ),
        Shape::Sector(sector) => (to_sector(&boundary, &Wedge::new(sector), slack), half),
        _ => (to_solid(&boundary, &Form::of(other)?, slack), half),
    };
    let hit = match other {
        Shape::Sector(_) => gap <= reach + slack,
        // A band with no width is a bare line, which has to reach inside.
        _ if reach <= slack => return bare(&boundary, other, slack, notes),
        _ => gap < reach - slack,
    };
    if !notes.under(
        hit,
        "distance to the boundary",
        gap,
        "half the width",
        reach,
    ) {
        return None;
    }
    // `near` is on the second band's centre line: come back far enough to be in the first.
    let back = if gap > 0.0 {
        (reach - half) / reach
    } else {
        0.0
    };
    Some(near.lerp(boundary.nearest(near).point, back))
}

fn bare(boundary: &Form, other: &Shape, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
    let point = match (boundary, other) {
        (Form::Disc { .. }, Shape::Outline(second)) => Some(between_boundaries(
            boundary,
            &Form::of(&second.shape())?,
            slack,
        ))
        .filter(|(gap, _)| *gap <= 0.0)
        .map(|(_, at)| at),
        (&Form::Disc { center, radius }, _) => {
            let form = Form::of(other)?;
            let straddles = form.nearest(center).distance < radius - slack
                && farthest(&form, center).distance(center) > radius + slack;
            straddles.then(|| to_solid(boundary, &form, slack).1)
        }
        _ => boundary.edges().find_map(|edge| match Form::of(other) {
            Some(form) => solid::meets(&Form::line(edge), &form, slack, &mut Silent),
            None => meeting(&edge.into(), other, &mut Silent),
        }),
    };
    notes.either(
        point.is_some(),
        "the boundary reaches inside",
        "the boundary does not reach inside",
    );
    point
}

/// The gap from a boundary to a filled form, and the form's nearest point.
fn to_solid(boundary: &Form, form: &Form, slack: f64) -> (f64, DVec2) {
    match *boundary {
        Form::Disc { center, radius } => {
            let nearest = form.nearest(center);
            let near = if nearest.distance < 0.0 {
                center
            } else {
                nearest.point
            };
            let crossing = || match *form {
                Form::Disc { .. } => None,
                _ => form.edges().find_map(|edge| {
                    rim_crossing(
                        center,
                        radius,
                        edge.nearest(center),
                        farthest(&Form::line(edge), center),
                    )
                }),
            };
            let (gap, point) = to_rim(center, radius, near, farthest(form, center));
            (
                gap,
                if gap > 0.0 {
                    point
                } else {
                    crossing().unwrap_or(point)
                },
            )
        }
        _ => least(boundary.edges().map(|edge| form.gap(&edge, slack))),
    }
}

fn to_sector(boundary: &Form, wedge: &Wedge, slack: f64) -> (f64, DVec2) {
    match *boundary {
        Form::Disc { center, radius } => {
            let (near, far) = (wedge.gap(center, slack).1, wedge.farthest(center, slack));
            // By way of the apex, a walk from the nearest point to the farthest stays in the sector.
            let apex = wedge.apex();
            if apex.distance(center) < radius {
                to_rim(center, radius, apex, far)
            } else {
                to_rim(center, radius, near, apex)
            }
        }
        _ => least(boundary.edges().map(|edge| wedge.gap_to_line(&edge, slack))),
    }
}

/// The gap between two boundaries, and the second one's nearest point.
fn between_boundaries(first: &Form, second: &Form, slack: f64) -> (f64, DVec2) {
    match (*first, *second) {
        (
            Form::Disc { center, radius },
            Form::Disc {
                center: other,
                radius: other_radius,
            },
        ) => {
            let apart = center.distance(other);
            let toward = (other - center).normalize_or(DVec2::X);
            let along =
                (radius * radius - apart * apart - other_radius * other_radius) / (2.0 * apart);
            let along = if apart > 0.0 {
                along.clamp(-other_radius, other_radius)
            } else {
                other_radius
            };
            let aside = ((other_radius - along) * (other_radius + along)).sqrt();
            let gap = (apart - radius - other_radius)
                .max((radius - other_radius).abs() - apart)
                .max(0.0);
            (gap, other + toward * along + toward.perp() * aside)
        }
        (_, Form::Disc { .. }) => {
            let (gap, on_first) = between_boundaries(second, first, slack);
            (gap, second.nearest(on_first).point)
        }
        _ => least(
            second
                .edges()
                .map(|edge| to_solid(first, &Form::line(edge), slack)),
        ),
    }
}

/// The gap from a circle's rim to a shape that runs from `near` to `far` of its centre.
fn to_rim(center: DVec2, radius: f64, near: DVec2, far: DVec2) -> (f64, DVec2) {
    match rim_crossing(center, radius, near, far) {
        Some(point) => (0.0, point),
        None if near.distance(center) > radius => (near.distance(center) - radius, near),
        None => (radius - far.distance(center), far),
    }
}

/// Where a walk from `near`, inside a circle, to `far`, outside it, crosses the rim.
fn rim_crossing(center: DVec2, radius: f64, near: DVec2, far: DVec2) -> Option<DVec2> {
    (near.distance(center) <= radius && radius <= far.distance(center)).then(|| {
        let walk = Segment::between(near, far);
        let foot = walk.at(walk.fraction_of(center));
        foot + walk.vector().normalize_or_zero()
            * (radius * radius - foot.distance_squared(center))
                .max(0.0)
                .sqrt()
    })
}

fn farthest(form: &Form, from: DVec2) -> DVec2 {
    match *form {
        Form::Disc { center, radius } => center + (center - from).normalize_or(DVec2::X) * radius,
        _ => {
            let corners = form.edges().flat_map(|edge| [edge.start(), edge.end()]);
            corners
                .max_by(|a, b| {
                    a.distance_squared(from)
                        .total_cmp(&b.distance_squared(from))
                })
                .unwrap_or(from)
        }
    }
}

fn least(gaps: impl Iterator<Item = (f64, DVec2)>) -> (f64, DVec2) {
    gaps.min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap_or((f64::INFINITY, DVec2::ZERO))
}
