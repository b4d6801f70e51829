//! Whether two shapes hit. Each pair is written once and flipped.

mod outline;
mod rounded;
mod sector;
mod solid;

pub(crate) use rounded::Rounded;
pub(crate) use sector::Wedge;

use super::{DVec2, Form, Notes, Shape, Silent, Working, slack};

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
/// let (a, b) = (Circle::new(DVec2::ZERO, 2.0)?, Circle::new(DVec2::new(3.0, 4.0), 3.0)?);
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
pub(super) fn meeting(a: &Shape, b: &Shape, notes: &mut impl Notes) -> Option<DVec2> {
    if let (Some(a), Some(b)) = (Rounded::of(a), Rounded::of(b)) {
        return a.hits(&b, notes).then(|| a.shared_point(&b));
    }
    let slack = slack(a.size(), b.size());
    match (a, b) {
        (Shape::Boxes(boxes), other) | (other, Shape::Boxes(boxes)) => {
            let part = boxes.parts().find(|part| hits(part, other));
            notes.either(
                part.is_some(),
                "for one of its boxes",
                "none of its boxes is hit",
            );
            meeting(&part?, other, notes)
        }
        (Shape::Outline(band), other) | (other, Shape::Outline(band)) => {
            outline::meets(band, other, slack, notes)
        }
        (Shape::Sector(a), Shape::Sector(b)) => sector::meets_sector(a, b, slack, notes),
        (Shape::Sector(sector), other) | (other, Shape::Sector(sector)) => {
            Wedge::new(sector).meets(&Form::of(other)?, slack, notes)
        }
        (
            Shape::Point(_)
            | Shape::Segment(_)
            | Shape::Circle(_)
            | Shape::Rect(_)
            | Shape::Polygon(_),
            Shape::Point(_)
            | Shape::Segment(_)
            | Shape::Circle(_)
            | Shape::Rect(_)
            | Shape::Polygon(_),
        ) => solid::meets(&Form::of(a)?, &Form::of(b)?, slack, notes),
    }
}
