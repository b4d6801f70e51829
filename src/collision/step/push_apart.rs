//! Parting solids that start a step overlapping, as after a drag or a pinch.

use super::bodies::StepBodies;
use super::progress::{GAP, swept_bounds};
use crate::collision::body::Response;
use crate::collision::broad::Index;
use crate::geometry::{Contact, DVec2, sweep};

/// Whether two bodies are inside each other, and should not be.
#[inline]
pub(super) fn need_parting(bodies: &StepBodies, pair: [u32; 2]) -> bool {
    let [a, b] = pair.map(|number| bodies.get(number as usize));
    let responses = [a.response_to(b), b.response_to(a)];
    !responses.contains(&Some(Response::Stop)) && bodies.space.hits(&a.shape, &b.shape)
}

/// Moves whichever of the two yield, but never through a third body. `moving_index` finds those.
pub(super) fn push_apart(bodies: &mut StepBodies, moving_index: &Index, pair: [u32; 2]) {
    let [a, b] = pair.map(|number| number as usize);
    let first = bodies.get(a);
    let second = bodies.get(b);
    let Some(copy) = bodies.space.hitting_copy(&first.shape, &second.shape) else {
        return;
    };
    let Some((normal, depth)) = Contact::escape(&first.shape, &copy) else {
        return;
    };
    let a_yields = first.response_to(second).is_some();
    let b_yields = second.response_to(first).is_some();
    let push = normal * (depth + GAP) / (f64::from(a_yields) + f64::from(b_yields));
    if a_yields {
        let free = free_fraction(bodies, moving_index, a, b, -push);
        bodies.moving[a].shape.translate(-push * free);
    }
    if b_yields {
        let free = free_fraction(bodies, moving_index, b, a, push);
        bodies.moving[b].shape.translate(push * free);
    }
}

/// How much of `push` a body can take before something is in the way, besides what it is `leaving`.
fn free_fraction(
    bodies: &StepBodies,
    moving_index: &Index,
    pushed: usize,
    leaving: usize,
    push: DVec2,
) -> f64 {
    let body = bodies.get(pushed);
    let area = swept_bounds(&body.shape, push);
    let mut free = 1.0_f64;
    let mut limit_by = |number: usize| {
        let other = bodies.get(number);
        let is_solid = matches!(
            body.response_to(other),
            Some(Response::Slide | Response::Bounce)
        );
        if number == pushed || number == leaving || !is_solid {
            return;
        }
        for shift in bodies.space.shifts(area, other.shape.bounds()) {
            let copy = other.shape.moved(shift);
            if let Ok(Some(impact)) = sweep(&body.shape, push, &copy, DVec2::ZERO)
                && impact.normal.dot(push) > 0.0
            {
                let short_of_contact = impact.time - GAP / impact.normal.dot(push);
                free = free.min(short_of_contact.max(0.0));
            }
        }
    };
    moving_index.query(&area, body.blockers(), &mut limit_by);
    if let Some(still_index) = bodies.still_index {
        let first_still = bodies.moving.len();
        still_index.query(&area, body.blockers(), |item| limit_by(first_still + item));
    }
    free
}
