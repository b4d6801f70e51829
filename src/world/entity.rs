//! One thing in a world.

use crate::collision::{Body, Layers, Response, Tag};
use crate::frame::{ConeKind, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape, Transform};
use crate::lens::Lens;

/// `R` is its part in the game's rules.
#[derive(Clone, Debug)]
pub struct Entity<R> {
    pub tag: Tag,
    pub role: R,
    pub look: Look,
    pub mood: Mood,
    /// Place and heading are in the parent's space, if it has a parent.
    pub at: DVec2,
    pub heading: Angle,
    pub parent: Option<Tag>,
    pub aim: Angle,
    pub health: f64,
    /// Its collider about its own origin. A polygon turns with the heading; a rect stays an AABB.
    pub hull: Shape,
    /// Its velocity, its responses, and the hull where it last stood.
    pub body: Body,
    pub eye: Option<Eye>,
    /// Its own space, in the world's.
    pub(super) placed: Transform,
    pub(super) gone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub kind: ConeKind,
    pub lens: Lens,
    pub watches: Layers,
}

impl<R> Entity<R> {
    pub fn new(role: R, look: Look, layer: Layers, hull: impl Into<Shape>, at: DVec2) -> Self {
        let hull = hull.into();
        Self {
            tag: Tag(0),
            role,
            look,
            mood: Mood::Calm,
            at,
            heading: Angle::ZERO,
            parent: None,
            aim: Angle::ZERO,
            health: 1.0,
            body: Body::new(hull.moved(at)).on(layer),
            hull,
            eye: None,
            placed: Transform::translation(at),
            gone: false,
        }
    }

    pub fn round(role: R, look: Look, layer: Layers, radius: f64, at: DVec2) -> Self {
        Self::new(role, look, layer, Shape::disc(DVec2::ZERO, radius), at)
    }

    /// A camera: a point that bodies pass under, with an eye.
    pub fn camera(role: R, at: DVec2, lens: Lens, watches: Layers) -> Self {
        Self::new(
            role,
            Look::Camera,
            Layers::NONE,
            Shape::dot(DVec2::ZERO),
            at,
        )
        .seeing(ConeKind::Camera, lens, watches)
    }

    pub fn with(self, response: Response, to: Layers) -> Self {
        Self {
            body: self.body.with(response, to),
            ..self
        }
    }

    pub fn moving(self, velocity: DVec2) -> Self {
        Self {
            body: self.body.moving(velocity),
            ..self
        }
    }

    pub fn facing(self, heading: Angle) -> Self {
        Self {
            heading,
            aim: heading,
            ..self
        }
    }

    pub fn seeing(self, kind: ConeKind, lens: Lens, watches: Layers) -> Self {
        Self {
            eye: Some(Eye {
                kind,
                lens,
                watches,
            }),
            ..self
        }
    }

    pub fn in_mood(self, mood: Mood) -> Self {
        Self { mood, ..self }
    }

    pub fn child_of(self, parent: Tag) -> Self {
        Self {
            parent: Some(parent),
            ..self
        }
    }

    /// Where it stands in the world, whatever its parents.
    pub fn position(&self) -> DVec2 {
        if self.parent.is_some() {
            self.placed.apply(DVec2::ZERO)
        } else {
            self.at
        }
    }

    /// Points its turret and its eye.
    pub fn look_toward(&mut self, aim: Angle) {
        self.aim = aim;
        if let Some(eye) = &mut self.eye {
            eye.lens.facing = aim;
        }
    }

    /// Puts its collider where it now is, in a parent's space if it has one.
    pub(super) fn place(&mut self, parent: Option<Transform>) {
        let own = Transform::translation(self.at) * Transform::rotation(self.heading);
        self.placed = parent.map_or(own, |parent| parent * own);
        let follows = parent.is_some()
            || (self.heading != Angle::ZERO && matches!(self.hull, Shape::Polygon(_)));
        let turned = follows
            .then(|| self.hull.transformed(&self.placed).ok())
            .flatten();
        self.body.shape = turned.unwrap_or_else(|| self.hull.moved(self.position()));
    }
}
