//! The public questions about moving shapes.

use super::boundary::Boundary;
use super::dispatch::{rounded_to_shape, shape_to_shape};
use super::impact::Impact;
use super::motion::Motion;
use crate::geometry::contact::contact;
use crate::geometry::form::Form;
use crate::geometry::hit::{Rounded, explain};
use crate::geometry::shapes::Shape;
use crate::geometry::tolerance::{size_of_point, slack};
use crate::geometry::working::{Notes, Working, short};
use glam::DVec2;

/// One of the shapes is a sector or an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sector or an outline cannot be swept, nor swept against")]
#[non_exhaustive]
pub struct Unsweepable;

/// When two shapes, each moving in a straight line, first meet. Only their relative motion counts.
/// Either may be a point, segment, circle, rect, polygon or body of boxes.
///
/// The time is 0 if they overlap already, or touch and press in. Grazing, sliding along a face,
/// leaving it, or only arriving at it is a miss. The motions must be finite.
///
/// ```
/// use conewatch::geometry::{Circle, DVec2, Point, sweep};
///
/// let bullet = Point::new(DVec2::ZERO)?;
/// let rock = Circle::new(DVec2::new(50.0, 0.0), 5.0)?;
/// let impact = sweep(&bullet.into(), DVec2::new(100.0, 0.0), &rock.into(), DVec2::ZERO)?;
/// assert_eq!(impact.map(|impact| impact.time), Some(0.45));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sweep(
    a: &Shape,
    a_motion: DVec2,
    b: &Shape,
    b_motion: DVec2,
) -> Result<Option<Impact>, Unsweepable> {
    if !is_sweepable(a) || !is_sweepable(b) {
        return Err(Unsweepable);
    }
    // A point, circle or rect has quicker routines, which take it first.
    if Rounded::of(a).is_none() && Rounded::of(b).is_some() {
        return Ok(first_impact(b, b_motion, a, a_motion).map(Impact::flipped));
    }
    Ok(first_impact(a, a_motion, b, b_motion))
}

/// [`sweep`], with the figures of its answer.
pub fn explain_sweep(
    a: &Shape,
    a_motion: DVec2,
    b: &Shape,
    b_motion: DVec2,
) -> Result<Working, Unsweepable> {
    let impact = sweep(a, a_motion, b, b_motion)?;
    let start = explain(a, b);
    let travel = (a_motion - b_motion).length();
    let outcome = match impact {
        _ if start.is_hit() => "so they overlap already".to_owned(),
        Some(impact) => format!(
            "they meet at ({}, {}) after {} of the {} moved",
            short(impact.point.x, 3),
            short(impact.point.y, 3),
            short(impact.time * travel, 4),
            short(travel, 4)
        ),
        None => format!(
            "neither gets inside the other in the {} moved",
            short(travel, 4)
        ),
    };
    Ok(Working::of(|working| {
        working.say(|| format!("at the start {start}"));
        working.say(|| outcome);
        impact.is_some()
    }))
}

fn is_sweepable(shape: &Shape) -> bool {
    !matches!(shape, Shape::Sector(_) | Shape::Outline(_))
}

fn first_impact(a: &Shape, a_motion: DVec2, b: &Shape, b_motion: DVec2) -> Option<Impact> {
    let rounded = Rounded::of(a);
    let worth_testing = rounded.is_some() || may_overlap(a, b);
    if worth_testing && let Some(contact) = contact(a, b) {
        return Some(Impact::new(0.0, contact.point, contact.normal));
    }
    let vector = a_motion - b_motion;
    if vector == DVec2::ZERO {
        return None;
    }
    let motion = Motion {
        vector,
        slack: slack(a.size() + size_of_point(vector), b.size()),
    };
    let impact = match rounded {
        Some(mover) => rounded_to_shape(mover, b, motion)?,
        None => shape_to_shape(a, b, motion)?,
    };
    Some(impact.carried_by(b_motion))
}

/// Rules out most pairs of polygons before the full test, which costs the product of their corners.
fn may_overlap(a: &Shape, b: &Shape) -> bool {
    let margin = 4.0 * slack(a.size(), b.size());
    if !a.bounds().grown(margin).meets(&b.bounds()) {
        return false;
    }
    match (boundary_of(a), boundary_of(b)) {
        (Some(a), Some(b)) => a.is_near(&b, margin),
        _ => true,
    }
}

fn boundary_of(shape: &Shape) -> Option<Boundary<'_>> {
    Boundary::of(Form::of(shape)?)
}
