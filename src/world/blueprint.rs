//! Describing an entity that is yet to be spawned.

use super::entity::{Appearance, Attachment, Eye, Handles, TurningHull};
use crate::collision::{Body, Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, Gait, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape};
use crate::lens::Lens;

#[derive(Clone, Debug)]
pub struct Blueprint<R> {
    pub(super) role: R,
    pub(super) body: Body,
    pub(super) heading: Angle,
    pub(super) eye: Option<Eye>,
    pub(super) attachment: Option<Attachment>,
    pub(super) appearance: Appearance,
    pub(super) turning_hull: Option<Box<TurningHull>>,
    pub(super) handles: Handles,
}

impl<R> Blueprint<R> {
    /// Something at rest on no layer, which responds to nothing. `shape` is where it stands.
    pub fn new(role: R, look: Look, layer: DrawLayer, shape: impl Into<Shape>) -> Self {
        Self {
            role,
            body: Body::new(shape).on(Layers::NONE),
            heading: Angle::ZERO,
            eye: None,
            attachment: None,
            appearance: Appearance {
                look,
                mood: Mood::Calm,
                gait: Gait::default(),
                layer: Some(layer),
            },
            turning_hull: None,
            handles: Handles::None,
        }
    }

    /// A camera: a point that bodies pass under, with an eye, and with handles.
    pub fn camera(role: R, at: DVec2, lens: Lens, watches: Layers) -> Self {
        let mut camera = Self::new(role, Look::Camera, DrawLayer::Overhead, Shape::dot(at));
        camera.handles = Handles::Camera;
        camera.seeing(ConeKind::Camera, lens, watches)
    }

    /// Something whose collider turns with its heading. `hull` is drawn about the origin.
    pub fn turning(role: R, look: Look, layer: DrawLayer, hull: Shape, at: DVec2) -> Self {
        let mut blueprint = Self::new(role, look, layer, hull.moved(at));
        blueprint.turning_hull = Some(Box::new(TurningHull {
            pivot: -hull.bounds().center(),
            unturned: hull,
        }));
        blueprint
    }

    pub fn on(mut self, layers: Layers) -> Self {
        self.body.set_layers(layers);
        self
    }

    pub fn with(mut self, response: Response, to: Layers) -> Self {
        self.body = self.body.with(response, to);
        self
    }

    pub fn moving(mut self, velocity: DVec2) -> Self {
        self.body.velocity = velocity;
        self
    }

    pub fn facing(mut self, heading: Angle) -> Self {
        self.heading = heading;
        self
    }

    pub fn seeing(mut self, kind: ConeKind, lens: Lens, watches: Layers) -> Self {
        self.eye = Some(Eye {
            kind,
            lens,
            watches,
        });
        self
    }

    /// It is put in place as it is spawned, wherever its shape is.
    pub fn attached_to(mut self, parent: Tag, offset: DVec2) -> Self {
        self.attachment = Some(Attachment { parent, offset });
        self
    }

    pub fn in_mood(mut self, mood: Mood) -> Self {
        self.appearance.mood = mood;
        self
    }

    pub fn hidden(mut self) -> Self {
        self.appearance.layer = None;
        self
    }

    /// The pointer can pick it up anywhere on its shape.
    pub fn draggable(mut self) -> Self {
        self.handles = Handles::Body;
        self
    }
}
