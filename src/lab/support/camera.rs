//! A camera that does not sweep.

use crate::drag::{Drag, Snap};
use crate::geometry::{DVec2, Sector};
use crate::lens::Lens;
use crate::scene::StateHasher;

#[derive(Clone, Copy)]
pub struct Camera {
    pub at: DVec2,
    pub lens: Lens,
}

impl Camera {
    /// The angles are in degrees.
    pub const fn new(at: DVec2, range: f64, facing: f64, fov: f64) -> Self {
        Self {
            at,
            lens: Lens::fixed(range, facing, fov),
        }
    }

    pub fn sector(&self) -> Sector {
        self.lens.swept(self.at)
    }

    /// What a drag makes of a camera that was like this when it was grabbed.
    pub fn dragged(&self, drag: &Drag) -> Self {
        let (at, lens) = drag.camera(self.at, self.lens);
        Self { at, lens }
    }

    pub fn turn(&mut self, notches: i32, snap: Snap) {
        self.lens = self.lens.turned(notches, snap);
    }

    pub fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.at);
        hasher.add(&self.lens);
    }
}
