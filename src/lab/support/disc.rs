//! A circle that can be moved and resized.

use crate::drag::{Drag, Part};
use crate::geometry::{DVec2, Shape};
use crate::scene::StateHasher;

/// A dragged radius stops here, in world units, so that its handle stays clear of the centre.
const LEAST_DRAGGED_RADIUS: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Disc {
    pub center: DVec2,
    /// Zero makes it a point.
    pub radius: f64,
}

impl Disc {
    pub const fn new(center: DVec2, radius: f64) -> Self {
        Self { center, radius }
    }

    pub fn is_point(&self) -> bool {
        self.radius == 0.0
    }

    pub fn shape(&self) -> Shape {
        if self.is_point() {
            Shape::dot(self.center)
        } else {
            Shape::disc(self.center, self.radius)
        }
    }

    /// What a drag makes of a disc that was like this when it was grabbed.
    pub fn dragged(&self, drag: &Drag) -> Self {
        if drag.grip.part == Part::Radius {
            let radius = drag.snap.length(drag.to.distance(self.center));
            Self::new(self.center, radius.max(LEAST_DRAGGED_RADIUS))
        } else {
            Self::new(drag.moved(self.center), self.radius)
        }
    }

    pub fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.center);
        hasher.add(&self.radius);
    }
}
