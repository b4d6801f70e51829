//! An entity together with its body, to read or to change.

use super::entity::Entity;
use crate::collision::{Body, BodySet, Layers, Response};
use crate::geometry::{DVec2, Shape, Transform};
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy)]
pub struct EntityRef<'a, R> {
    pub(super) entity: &'a Entity<R>,
    pub body: &'a Body,
}

impl<R> EntityRef<'_, R> {
    pub fn position(&self) -> DVec2 {
        self.entity.position_with(self.body)
    }

    pub fn velocity(&self) -> DVec2 {
        self.body.velocity
    }

    /// Half of its collider's width.
    pub fn radius(&self) -> f64 {
        self.body.shape.bounds().size().x / 2.0
    }

    pub fn is_on(&self, layers: Layers) -> bool {
        self.body.layers().meets(layers)
    }
}

impl<R> Deref for EntityRef<'_, R> {
    type Target = Entity<R>;

    fn deref(&self) -> &Entity<R> {
        self.entity
    }
}

/// Its setters leave the body alone when nothing changes, so that a still one stays indexed.
pub struct EntityMut<'a, R> {
    pub(super) entity: &'a mut Entity<R>,
    pub(super) bodies: &'a mut BodySet,
}

const HAS_A_BODY: &str = "an entity and its body are removed together";

impl<R> EntityMut<'_, R> {
    fn body(&self) -> &Body {
        self.bodies.get(self.entity.handle).expect(HAS_A_BODY)
    }

    fn body_mut(&mut self) -> &mut Body {
        self.bodies.get_mut(self.entity.handle).expect(HAS_A_BODY)
    }

    pub fn position(&self) -> DVec2 {
        self.entity.position_with(self.body())
    }

    pub fn velocity(&self) -> DVec2 {
        self.body().velocity
    }

    /// Puts it there at once. It meets nothing on the way.
    pub fn set_position(&mut self, to: DVec2) {
        let from = self.position();
        if from != to {
            // By way of the origin, so that a point or a circle lands on the very number.
            let shape = &mut self.body_mut().shape;
            shape.translate(-from);
            shape.translate(to);
        }
    }

    pub fn set_velocity(&mut self, velocity: DVec2) {
        if self.velocity() != velocity {
            self.body_mut().velocity = velocity;
        }
    }

    pub fn set_layers(&mut self, layers: Layers) {
        if self.body().layers() != layers {
            self.body_mut().set_layers(layers);
        }
    }

    pub fn set_response(&mut self, response: Response, to: Layers) {
        if self.body().responds_to(response) != to {
            self.body_mut().set_response(response, to);
        }
    }

    pub fn add_response(&mut self, response: Response, to: Layers) {
        self.set_response(response, self.body().responds_to(response) | to);
    }

    /// Brings a collider that turns into line with the heading.
    pub(super) fn turn_hull(&mut self) {
        let Some(turned) = self.turned_hull() else {
            return;
        };
        self.body_mut().shape = turned.moved(self.position());
        if let Some(hull) = &mut self.entity.turning_hull {
            hull.pivot = -turned.bounds().center();
        }
    }

    fn turned_hull(&self) -> Option<Shape> {
        let hull = self.entity.turning_hull.as_ref()?;
        let rotation = Transform::rotation(self.entity.heading);
        hull.unturned.transformed(&rotation).ok()
    }
}

impl<R> Deref for EntityMut<'_, R> {
    type Target = Entity<R>;

    fn deref(&self) -> &Entity<R> {
        self.entity
    }
}

impl<R> DerefMut for EntityMut<'_, R> {
    fn deref_mut(&mut self) -> &mut Entity<R> {
        self.entity
    }
}
