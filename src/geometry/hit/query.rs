//! The public questions, and which routine answers each pair of shapes.

use super::outline::outline_meets;
use super::rounded::Rounded;
use super::sector::{sector_meets_form, sectors_meet};
use super::solid::solids_meet;
use crate::geometry::form::Form;
use crate::geometry::shapes::{Boxes, Shape, Wedge};
use crate::geometry::tolerance::slack;
use crate::geometry::working::{Notes, Silent, Working};
use glam::DVec2;

/// Whether two shapes hit, in either order.
///
/// Two solids hit when one reaches inside the other; touching is a miss. Two segments hit when
/// they cross or lie along each other. A sector hits whatever touches it.
#[inline]
pub fn hits(a: &Shape, b: &Shape) -> bool {
    decide(a, b, &mut Silent)
}

/// [`hits`], with the figures that decided it.
///
/// ```
/// use conewatch::geometry::{Circle, DVec2, explain};
///
/// let a = Circle::new(DVec2::ZERO, 2.0)?;
/// let b = Circle::new(DVec2::new(3.0, 4.0), 3.0)?;
/// let working = explain(&a.into(), &b.into());
/// assert!(!working.is_hit());
/// assert_eq!(working.to_string(), "distance between centres 5.0 ≥ sum of radii 5.0");
/// # Ok::<(), conewatch::geometry::ShapeError>(())
/// ```
pub fn explain(a: &Shape, b: &Shape) -> Working {
    Working::of(|working| decide(a, b, working))
}

#[inline]
fn decide(a: &Shape, b: &Shape, notes: &mut impl Notes) -> bool {
    match (Rounded::of(a), Rounded::of(b)) {
        (Some(a), Some(b)) => a.hits(&b, notes),
        _ => meeting(a, b, notes).is_some(),
    }
}

/// A point that lies in both shapes, if they hit.
pub(crate) fn meeting(a: &Shape, b: &Shape, notes: &mut impl Notes) -> Option<DVec2> {
    if let (Some(a), Some(b)) = (Rounded::of(a), Rounded::of(b)) {
        if !a.hits(&b, notes) {
            return None;
        }
        return Some(a.shared_point(&b));
    }
    let slack = slack(a.size(), b.size());
    match (a, b) {
        (Shape::Boxes(boxes), other) | (other, Shape::Boxes(boxes)) => {
            boxes_meet(boxes, other, notes)
        }
        (Shape::Outline(outline), other) | (other, Shape::Outline(outline)) => {
            outline_meets(outline, other, slack, notes)
        }
        (Shape::Sector(a), Shape::Sector(b)) => {
            sectors_meet(&Wedge::new(a), &Wedge::new(b), slack, notes)
        }
        (Shape::Sector(sector), other) | (other, Shape::Sector(sector)) => {
            sector_meets_form(&Wedge::new(sector), &Form::of(other)?, slack, notes)
        }
        _ => solids_meet(&Form::of(a)?, &Form::of(b)?, slack, notes),
    }
}

fn boxes_meet(boxes: &Boxes, other: &Shape, notes: &mut impl Notes) -> Option<DVec2> {
    let part = boxes.parts().find(|part| hits(part, other));
    notes.either(
        part.is_some(),
        "for one of its boxes",
        "none of its boxes is hit",
    );
    meeting(&part?, other, notes)
}
