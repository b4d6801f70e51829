//! What a set's last step found.

use super::handle::BodyHandle;
use crate::collision::body::Body;
use crate::collision::events::EventLog;
use crate::geometry::Impact;

/// An impact that changed the motion of a body in a set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyStrike {
    /// The two that met, either way round.
    pub bodies: [BodyHandle; 2],
    /// When, as a fraction of the step; where; and the normal from the first into the second.
    pub impact: Impact,
    /// How fast they were closing along the normal, in units a second.
    pub closing_speed: f64,
}

/// Two bodies in a set that overlap, at least one of which senses the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyOverlap {
    /// The lower handle comes first.
    pub bodies: [BodyHandle; 2],
}

#[derive(Clone, Debug, Default)]
pub(super) struct StepReport {
    pub strikes: Vec<BodyStrike>,
    pub overlaps: Vec<BodyOverlap>,
    pub log: EventLog,
    pub tests: usize,
}

impl StepReport {
    #[inline]
    pub fn add_overlap(
        &mut self,
        (a, a_body): (BodyHandle, &Body),
        (b, b_body): (BodyHandle, &Body),
    ) {
        self.overlaps.push(BodyOverlap {
            bodies: [a.min(b), a.max(b)],
        });
        self.log.note_hit(a_body, b_body);
    }
}
