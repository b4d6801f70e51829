//! What a sweep finds, and which of two findings comes first.

use glam::DVec2;

/// How much later a tie is ordered than it happens, as a fraction of the motion.
const TIE_DELAY: f64 = 1e-9;

/// The first contact of two moving shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The fraction of the motion at which they meet, from 0 to 1.
    pub time: f64,
    /// Where they meet.
    pub point: DVec2,
    /// The unit vector from the first shape into the second.
    pub normal: DVec2,
    /// Corner meets corner, so that either face's normal would do.
    pub(crate) tied: bool,
}

impl Impact {
    pub(super) fn new(time: f64, point: DVec2, normal: DVec2) -> Self {
        Self {
            // Adding zero turns -0 into 0.
            time: time.clamp(0.0, 1.0) + 0.0,
            point,
            normal,
            tied: false,
        }
    }

    /// The same impact, with the two shapes named in the other order.
    pub(crate) fn flipped(self) -> Self {
        Self {
            normal: -self.normal,
            ..self
        }
    }

    /// The same impact, when both shapes also move by `motion`.
    pub(super) fn carried_by(self, motion: DVec2) -> Self {
        Self {
            point: self.point + motion * self.time,
            ..self
        }
    }

    /// The time by which impacts are put in order. A tie comes just after a face that is met at the
    /// same moment, so that a box lands on a tile before it can catch on the next one's corner.
    pub(crate) fn order(&self) -> f64 {
        if self.tied {
            self.time + TIE_DELAY
        } else {
            self.time
        }
    }
}

/// The impact that comes first, or `a` if they come together.
#[inline]
pub(super) fn earlier(a: Option<Impact>, b: Option<Impact>) -> Option<Impact> {
    match (a, b) {
        (Some(a), Some(b)) if b.order() < a.order() => Some(b),
        (Some(a), _) => Some(a),
        (None, b) => b,
    }
}
