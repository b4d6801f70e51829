//! What an impact does to the two bodies in it.

use super::progress::{MOST_IMPACTS, Progress};
use crate::collision::body::{Body, Response};
use crate::geometry::DVec2;

/// How each of two bodies responds to the other. `None` means that it goes on as it was.
pub(super) type Responses = [Option<Response>; 2];

#[inline]
pub(super) fn responses([a, b]: [&Body; 2], [a_progress, b_progress]: [&Progress; 2]) -> Responses {
    const STOP: Option<Response> = Some(Response::Stop);
    if a_progress.stopped || b_progress.stopped {
        return [None; 2];
    }
    match [response(a, a_progress, b), response(b, b_progress, a)] {
        [STOP, STOP] => [STOP, STOP],
        // A bullet does not turn what it stops at.
        [STOP, _] => [STOP, None],
        [_, STOP] => [None, STOP],
        responses => responses,
    }
}

#[inline]
fn response(body: &Body, progress: &Progress, other: &Body) -> Option<Response> {
    let response = body.response_to(other)?;
    let is_pinned = progress.impacts >= MOST_IMPACTS;
    (response == Response::Stop || !is_pinned).then_some(response)
}

/// The speed along the normal at which the contact itself moves, given those of the two bodies.
pub(super) fn contact_speed(responses: Responses, [a, b]: [f64; 2], bodies: [&Body; 2]) -> f64 {
    match responses {
        [None, _] => a,
        [_, None] => b,
        [Some(Response::Bounce), Some(Response::Bounce)] => {
            let [a_mass, b_mass] = bodies.map(|body| body.shape.bounds().size().element_product());
            if a_mass + b_mass > 0.0 {
                (a * a_mass + b * b_mass) / (a_mass + b_mass)
            } else {
                (a + b) / 2.0
            }
        }
        // Sliding bodies block each other, but neither pushes the other along.
        _ => 0.0_f64.max(b).min(a),
    }
}

/// A body's motion after an impact. `to_contact` is the change that would make it move with the
/// contact: a sliding body takes that, and a bouncing one rebounds from it.
pub(super) fn motion_after(response: Response, motion: DVec2, to_contact: DVec2) -> DVec2 {
    match response {
        Response::Slide => motion + to_contact,
        Response::Bounce => motion + to_contact * 2.0,
        Response::Stop | Response::Sense => DVec2::ZERO,
    }
}
