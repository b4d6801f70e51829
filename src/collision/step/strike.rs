//! What a step reports of each impact.

use crate::geometry::Impact;

/// An impact that changed a body's motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub(super) pair: [u32; 2],
    pub(super) impact: Impact,
    pub(super) closing_speed: f64,
}

impl Strike {
    /// Their indices in the slice of bodies.
    pub fn bodies(&self) -> (usize, usize) {
        (self.pair[0] as usize, self.pair[1] as usize)
    }

    /// When, as a fraction of the step; where; and the normal from the first into the second.
    pub fn impact(&self) -> Impact {
        self.impact
    }

    /// How fast they were closing along the normal, in units a second.
    pub fn closing_speed(&self) -> f64 {
        self.closing_speed
    }
}
