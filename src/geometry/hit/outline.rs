//! An outline against everything: is the other shape within half a width of the boundary?

use super::boundary_gap::{gap_to_boundary, gap_to_sector, gap_to_solid};
use super::solid::solids_meet;
use crate::geometry::form::Form;
use crate::geometry::shapes::{Outline, Shape, Wedge};
use crate::geometry::tolerance;
use crate::geometry::working::{Notes, Silent};
use glam::DVec2;

pub(super) fn outline_meets(
    outline: &Outline,
    other: &Shape,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let followed = outline.shape();
    let boundary = Form::of(&followed)?;
    let half_width = outline.width() / 2.0;
    let reach = match other {
        Shape::Outline(second) => half_width + second.width() / 2.0,
        _ => half_width,
    };
    let touching_counts = matches!(other, Shape::Sector(_));
    if reach <= slack && !touching_counts {
        let point = bare_boundary_meets(&boundary, other, slack);
        notes.either(
            point.is_some(),
            "the boundary reaches inside",
            "the boundary does not reach inside",
        );
        return point;
    }

    let gap = match other {
        Shape::Outline(second) => gap_to_boundary(&boundary, &Form::of(&second.shape())?, slack),
        Shape::Sector(sector) => gap_to_sector(&boundary, &Wedge::new(sector), slack),
        _ => gap_to_solid(&boundary, &Form::of(other)?, slack),
    };
    let hit = if touching_counts {
        gap.distance <= reach + slack
    } else {
        gap.distance < reach - slack
    };
    let what = "distance to the boundary";
    notes.under(hit, what, gap.distance, "half the width", reach);
    if !hit {
        return None;
    }
    // A second outline's point is on its centre line: come back far enough to be in the first.
    let back = if gap.distance > 0.0 {
        (reach - half_width) / reach
    } else {
        0.0
    };
    Some(gap.point.lerp(boundary.nearest(gap.point).point, back))
}

/// An outline with no width is a bare line, which has to reach inside the other shape.
fn bare_boundary_meets(boundary: &Form, other: &Shape, slack: f64) -> Option<DVec2> {
    if let Shape::Outline(second) = other {
        return bare_boundaries_meet(boundary, second, slack);
    }
    let form = Form::of(other)?;
    let Form::Disc { center, radius } = *boundary else {
        return boundary
            .edges()
            .find_map(|edge| solids_meet(&Form::line(edge), &form, slack, &mut Silent));
    };
    let is_partly_inside = form.nearest(center).distance < radius - slack;
    let is_partly_outside = form.farthest(center).distance(center) > radius + slack;
    if is_partly_inside && is_partly_outside {
        Some(gap_to_solid(boundary, &form, slack).point)
    } else {
        None
    }
}

fn bare_boundaries_meet(boundary: &Form, second: &Outline, slack: f64) -> Option<DVec2> {
    if let Form::Disc { .. } = boundary {
        let gap = gap_to_boundary(boundary, &Form::of(&second.shape())?, slack);
        return if gap.distance <= 0.0 {
            Some(gap.point)
        } else {
            None
        };
    }
    boundary.edges().find_map(|edge| {
        let edge = Shape::from(edge);
        let slack = tolerance::slack(edge.size(), second.bounds().largest_coordinate());
        outline_meets(second, &edge, slack, &mut Silent)
    })
}
