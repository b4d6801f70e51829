//! The move that a sweep follows.

use crate::geometry::shapes::{Rect, Segment};
use glam::DVec2;

/// How the first shape moves, as seen from the second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    /// Never zero.
    pub vector: DVec2,
    /// The touching distance, in world units.
    pub slack: f64,
}

impl Motion {
    /// How the second shape moves, as seen from the first.
    pub fn reversed(self) -> Self {
        Self {
            vector: -self.vector,
            slack: self.slack,
        }
    }

    pub fn path_from(self, start: DVec2) -> Segment {
        Segment::between(start, start + self.vector)
    }

    /// Bounds on all that a mover can touch on its way, with room for rounding.
    pub fn swept_bounds(self, mover: Rect) -> Rect {
        let swept = mover.union(&mover.moved(self.vector));
        swept.grown(4.0 * self.slack)
    }

    /// When a gap closes, if the whole motion narrows it by `closing`. `None` if it is behind the
    /// mover already, or if the motion ends before it presses in.
    pub fn time_to_close(self, gap: f64, closing: f64) -> Option<f64> {
        let is_ahead = gap >= -2.0 * self.slack;
        if is_ahead && closing > gap.max(0.0) + self.slack {
            Some((gap / closing).max(0.0))
        } else {
            None
        }
    }
}
