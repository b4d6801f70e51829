//! Which routine sweeps which pair of shapes.

use super::boundary::Boundary;
use super::disc::{Disc, disc_to_disc, disc_to_edge};
use super::impact::{Impact, earlier};
use super::motion::Motion;
use super::point::{point_to_ring, point_to_segment};
use super::polygon::polygon_to_polygon;
use super::rect::{rect_to_edge, rect_to_rect};
use super::segment::segment_to_segment;
use crate::geometry::form::Form;
use crate::geometry::hit::Rounded;
use crate::geometry::ring::Ring;
use crate::geometry::shapes::{Rect, Segment, Shape};

/// A point, circle or rect against anything.
pub(super) fn rounded_to_shape(mover: Rounded, target: &Shape, motion: Motion) -> Option<Impact> {
    if let Shape::Boxes(boxes) = target {
        let mut first = None;
        for part in boxes.parts() {
            first = earlier(first, rounded_to_shape(mover, &part, motion));
        }
        return first;
    }
    let target = Form::of(target)?;
    if mover.is_disc() {
        let disc = Disc {
            center: mover.core.center(),
            radius: mover.radius,
        };
        disc_to_form(disc, target, motion)
    } else {
        rect_to_form(mover.core, target, motion)
    }
}

/// A segment, polygon or body of boxes against another of those.
pub(super) fn shape_to_shape(mover: &Shape, target: &Shape, motion: Motion) -> Option<Impact> {
    if !motion.swept_bounds(mover.bounds()).meets(&target.bounds()) {
        return None;
    }
    let mut first = None;
    if let Shape::Boxes(boxes) = mover {
        for part in boxes.parts() {
            first = earlier(first, shape_to_shape(&part, target, motion));
        }
    } else if let Shape::Boxes(boxes) = target {
        for part in boxes.parts() {
            first = earlier(first, shape_to_shape(mover, &part, motion));
        }
    } else {
        first = form_to_form(Form::of(mover)?, Form::of(target)?, motion);
    }
    first
}

fn form_to_form(mover: Form, target: Form, motion: Motion) -> Option<Impact> {
    match (mover, target) {
        (Form::Disc { center, radius }, _) => disc_to_form(Disc { center, radius }, target, motion),
        (_, Form::Disc { center, radius }) => form_to_disc(mover, Disc { center, radius }, motion),
        (Form::Line(mover), Form::Line(target)) => segment_to_segment(mover, target, motion),
        _ => polygon_to_polygon(&Boundary::of(mover)?, &Boundary::of(target)?, motion),
    }
}

fn disc_to_form(mover: Disc, target: Form, motion: Motion) -> Option<Impact> {
    match target {
        Form::Disc { center, radius } => disc_to_disc(mover, Disc { center, radius }, motion),
        Form::Ring(Ring::Rect(rect)) if mover.radius == 0.0 => {
            rect_to_rect(Rect::spanning(mover.center, mover.center), rect, motion)
        }
        _ if mover.radius > motion.slack => {
            let swept = motion.swept_bounds(Rounded::disc(mover.center, mover.radius).bounds());
            first_on_edges(target, swept, |edge| disc_to_edge(mover, edge, motion))
        }
        Form::Line(line) => point_to_segment(mover.center, line, motion),
        Form::Ring(ring) => point_to_ring(mover.center, &ring, motion),
    }
}

fn rect_to_form(mover: Rect, target: Form, motion: Motion) -> Option<Impact> {
    match target {
        Form::Disc { center, radius } => {
            form_to_disc(Form::rect(mover), Disc { center, radius }, motion)
        }
        Form::Ring(Ring::Rect(rect)) => rect_to_rect(mover, rect, motion),
        Form::Line(_) | Form::Ring(Ring::Polygon(_)) => {
            let swept = motion.swept_bounds(mover);
            first_on_edges(target, swept, |edge| rect_to_edge(mover, edge, motion))
        }
    }
}

/// The first impact on any edge of `target` that comes within the swept bounds.
fn first_on_edges(
    target: Form,
    swept: Rect,
    sweep_to: impl Fn(Segment) -> Option<Impact>,
) -> Option<Impact> {
    let mut first = None;
    for edge in target.edges() {
        if swept.meets(&edge.bounds()) {
            first = earlier(first, sweep_to(edge));
        }
    }
    first
}

/// Swept as the disc moving the other way.
fn form_to_disc(mover: Form, target: Disc, motion: Motion) -> Option<Impact> {
    let impact = disc_to_form(target, mover, motion.reversed())?;
    Some(impact.flipped().carried_by(motion.vector))
}
