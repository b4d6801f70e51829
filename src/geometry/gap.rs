//! How far apart two things are.

use glam::DVec2;

/// The shortest distance between two things, and where it ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub distance: f64,
    /// On one of the two. Whatever returns a gap says which.
    pub point: DVec2,
}

impl Gap {
    /// Wider than any other, to start a search for the narrowest.
    pub const ENDLESS: Self = Self {
        distance: f64::INFINITY,
        point: DVec2::ZERO,
    };

    pub fn between(from: DVec2, point: DVec2) -> Self {
        Self {
            distance: from.distance(point),
            point,
        }
    }

    /// The two things meet here.
    pub fn closed_at(point: DVec2) -> Self {
        Self {
            distance: 0.0,
            point,
        }
    }

    /// The narrower of two, or this one if they are equal.
    pub fn min(self, other: Self) -> Self {
        if other.distance < self.distance {
            other
        } else {
            self
        }
    }
}
