//! Bodies that each live in the space of the one before.

use crate::drag::{Drag, Part};
use crate::geometry::{Angle, DVec2, Transform, deg, xy};
use crate::scene::StateHasher;

/// Indices into the chain.
pub const PLANET: usize = 0;
pub const SHIP: usize = 1;
pub const DRONE: usize = 2;

/// How far a body's handles lie beyond its rim, in its own units.
const HANDLE_GAP: f64 = 0.7;
const LEAST_SCALE: f64 = 0.4;
const MOST_SCALE: f64 = 2.5;

#[derive(Clone, Copy)]
pub struct Orbiter {
    /// In its parent's space, as its rotation and scale are.
    pub at: DVec2,
    pub rotation: Angle,
    pub scale: f64,
    /// In its own space.
    pub radius: f64,
    /// How far it turns in a tick.
    spin: Angle,
}

impl Orbiter {
    fn new(at: DVec2, radius: f64, spin: Angle) -> Self {
        Self {
            at,
            rotation: Angle::ZERO,
            scale: 1.0,
            radius,
            spin,
        }
    }

    /// From its own space to its parent's.
    fn local_transform(&self) -> Transform {
        Transform::translation(self.at)
            * Transform::rotation(self.rotation)
            * Transform::scale(DVec2::splat(self.scale))
    }

    /// How far its handles are from its centre, in its own units.
    pub fn handle_distance(&self) -> f64 {
        self.radius + HANDLE_GAP
    }
}

#[derive(Clone)]
pub struct Chain {
    /// Each is the parent of the next.
    pub bodies: [Orbiter; 3],
}

impl Default for Chain {
    fn default() -> Self {
        let planet = Orbiter::new(xy(12.0, 8.0), 1.7, deg(0.25));
        let ship = Orbiter::new(xy(5.0, 0.0), 0.7, deg(0.8));
        let drone = Orbiter::new(xy(-1.8, 0.0), 0.3, Angle::ZERO);
        Self {
            bodies: [planet, ship, drone],
        }
    }
}

impl Chain {
    /// From a body's own space to the world.
    pub fn world_transform(&self, index: usize) -> Transform {
        self.parent_transform(index) * self.bodies[index].local_transform()
    }

    /// From the space that a body lives in to the world.
    fn parent_transform(&self, index: usize) -> Transform {
        match index {
            PLANET => Transform::IDENTITY,
            _ => self.world_transform(index - 1),
        }
    }

    pub fn world_center(&self, index: usize) -> DVec2 {
        let [_, _, origin] = self.world_transform(index).columns();
        origin
    }

    pub fn spin(&mut self) {
        for body in &mut self.bodies {
            body.rotation += body.spin;
        }
    }

    /// The pointer is in the world, so it is first taken into the space that the body lives in.
    pub fn drag(&mut self, index: usize, start: &Self, drag: &Drag) {
        let Some(world_to_parent) = self.parent_transform(index).inverse() else {
            return;
        };
        let body = &mut self.bodies[index];
        let to_pointer = world_to_parent.apply(drag.to) - body.at;
        match drag.grip.part {
            Part::Facing => body.rotation = drag.snap.angle(Angle::of(to_pointer)),
            Part::Radius => {
                let scale = to_pointer.length() / body.handle_distance();
                body.scale = scale.clamp(LEAST_SCALE, MOST_SCALE);
            }
            _ => body.at = world_to_parent.apply(drag.moved(start.world_center(index))),
        }
    }

    pub fn hash_state(&self, hasher: &mut StateHasher) {
        for body in &self.bodies {
            hasher.add(&body.at);
            hasher.add(&body.rotation);
            hasher.add(&body.scale);
        }
    }
}
