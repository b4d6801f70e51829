//! Where two shapes hit, which way, and how deep.

use super::angle::Angle;
use super::form::Form;
use super::hit::{hits, meeting};
use super::shapes::Shape;
use super::way_out::{Push, way_out};
use super::working::Silent;
use glam::DVec2;

/// The search for a clear spot starts at least this far out, as a fraction of both shapes' size.
const SEARCH_START: f64 = 1.0 / 4096.0;

/// Each round of the search looks this many times as far out as the last.
const SEARCH_GROWTH: f64 = 1.25;

/// Enough rounds to pass the size of both shapes, which is a move that always clears them.
const SEARCH_ROUNDS: usize = 40;

/// How two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A point that lies in both.
    pub point: DVec2,
    /// The unit vector along which the second shape leaves the first. For a concave shape it is
    /// the way out of the nearest face; for a sector, the way from its apex.
    pub normal: DVec2,
    /// How far along the normal ends the hit, which is the shortest move that does. `None` unless
    /// both are convex solids: points, segments, circles, rects or convex polygons.
    pub depth: Option<f64>,
}

/// How `a` and `b` overlap, or `None` exactly when [`hits`] says that they miss.
pub fn contact(a: &Shape, b: &Shape) -> Option<Contact> {
    let point = meeting(a, b, &mut Silent)?;
    let push = way_out(a, b, point);
    let depth = if is_convex(a) && is_convex(b) {
        Some(push.distance)
    } else {
        None
    };
    Some(Contact {
        point,
        normal: push.direction,
        depth,
    })
}

impl Contact {
    /// The direction and distance of a short move of `b` that ends its hit with `a`, if they hit.
    pub(crate) fn escape(a: &Shape, b: &Shape) -> Option<(DVec2, f64)> {
        let point = meeting(a, b, &mut Silent)?;
        let mut push = way_out(a, b, point);
        let are_convex = is_convex(a) && is_convex(b);
        if !are_convex && !clears(a, b, push) {
            push = search_for_clear_spot(a, b, push).unwrap_or(push);
        }
        Some((push.direction, push.distance))
    }
}

fn is_convex(shape: &Shape) -> bool {
    Form::of(shape).is_some_and(|form| form.is_convex())
}

fn clears(a: &Shape, b: &Shape, push: Push) -> bool {
    !hits(a, &b.moved(push.direction * push.distance))
}

/// In a concave shape, leaving one face can mean entering another. So look further and further out,
/// in eight directions.
fn search_for_clear_spot(a: &Shape, b: &Shape, first_try: Push) -> Option<Push> {
    let span = (a.bounds().size() + b.bounds().size()).length();
    let mut distance = first_try.distance.max(span * SEARCH_START);
    for _ in 0..SEARCH_ROUNDS {
        for eighth in 0..8 {
            let turn = Angle::from_degrees(f64::from(eighth) * 45.0);
            let push = Push {
                direction: turn.direction().rotate(first_try.direction),
                distance,
            };
            if clears(a, b, push) {
                return Some(push);
            }
        }
        distance *= SEARCH_GROWTH;
    }
    None
}
