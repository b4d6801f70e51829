//! One thing in a world. Its position and velocity are those of its body, in the collision set.

use crate::collision::{Body, BodyHandle, Layers, Tag};
use crate::frame::{ConeKind, DrawLayer, Gait, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape};
use crate::lens::Lens;

/// The layer of whatever blocks sight. The other 31 are each game's own.
pub const OPAQUE: Layers = Layers::bit(31);

/// `R` is its part in the game's rules.
#[derive(Clone, Debug)]
pub struct Entity<R> {
    pub tag: Tag,
    pub role: R,
    pub handle: BodyHandle,
    /// A child's is measured from its parent's.
    pub heading: Angle,
    /// Where its turret or its face points.
    pub aim: Angle,
    /// From 1, whole, down to 0.
    pub health: f64,
    pub eye: Option<Eye>,
    pub attachment: Option<Attachment>,
    pub appearance: Appearance,
    pub(super) turning_hull: Option<Box<TurningHull>>,
    pub(super) handles: Handles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub kind: ConeKind,
    pub lens: Lens,
    pub watches: Layers,
}

/// Makes an entity a child, which rides on its parent and is removed with it.
#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    pub parent: Tag,
    /// In the parent's space, so it orbits when the parent turns.
    pub offset: DVec2,
}

/// How an entity is shown. No rule reads it.
#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    pub look: Look,
    pub mood: Mood,
    pub gait: Gait,
    /// `None` if it is not drawn, and its look only names it in an explanation.
    pub layer: Option<DrawLayer>,
}

/// A collider that turns with its entity's heading. All others keep to the axes.
#[derive(Clone, Debug)]
pub(super) struct TurningHull {
    /// About the point that it turns on, and heading along +x.
    pub unturned: Shape,
    /// From the middle of the turned collider's bounds to that point.
    pub pivot: DVec2,
}

/// What the pointer can drag it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Handles {
    None,
    Body,
    Camera,
}

impl<R> Entity<R> {
    /// Points its turret and its eye.
    pub fn look_toward(&mut self, aim: Angle) {
        self.aim = aim;
        if let Some(eye) = &mut self.eye {
            eye.lens.facing = aim;
        }
    }

    pub(super) fn position_with(&self, body: &Body) -> DVec2 {
        let center = match &body.shape {
            // The middle of a circle's bounds may round away from its centre.
            Shape::Circle(circle) => circle.center(),
            shape => shape.bounds().center(),
        };
        match &self.turning_hull {
            Some(hull) => center + hull.pivot,
            None => center,
        }
    }
}
