//! A collider: its shape, its layers, and how it responds to others.

use crate::geometry::{DVec2, Shape};
use std::ops::BitOr;

/// A set of up to 32 kinds of thing, such as walls or bullets. Join sets with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The one layer with this number.
    ///
    /// # Panics
    /// If `number` is above 31; in a constant, that stops the build.
    pub const fn bit(number: u32) -> Self {
        assert!(number < 32, "layers are numbered from 0 to 31");
        Self(1 << number)
    }

    /// The layers in either set: `|` for constants.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the two sets share a layer.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

/// What a body does when it meets another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// Passes through, and reports an [`Overlap`](super::Overlap).
    Sense,
    /// Loses the part of its velocity that presses in.
    Slide,
    /// Rebounds with no loss. Two bouncing bodies share momentum by the areas of their bounds.
    Bounce,
    /// Halts at the first thing that it meets, and strikes nothing more in that step: a bullet.
    Stop,
}

/// A body's lasting name, for [`Event`](super::Event)s. Its index or handle may change freely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tag(pub u32);

/// A collider. With no response to another's layers it is immovable to that one, as a wall or a
/// driven bat is.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Where it is. A step moves it.
    pub shape: Shape,
    /// In units a second; it must be finite. A step changes it at each impact.
    pub velocity: DVec2,
    layers: Layers,
    senses: Layers,
    slides: Layers,
    bounces: Layers,
    stops: Layers,
    tag: Option<Tag>,
}

impl Body {
    /// A body at rest on layer 0, which responds to nothing.
    pub fn new(shape: impl Into<Shape>) -> Self {
        Self {
            shape: shape.into(),
            velocity: DVec2::ZERO,
            layers: Layers::bit(0),
            senses: Layers::NONE,
            slides: Layers::NONE,
            bounces: Layers::NONE,
            stops: Layers::NONE,
            tag: None,
        }
    }

    /// Puts it on these layers instead.
    #[must_use]
    pub fn on(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// Sets its velocity.
    #[must_use]
    pub fn moving(self, velocity: DVec2) -> Self {
        Self { velocity, ..self }
    }

    /// Adds layers that get this response. Where several apply, `Stop` comes before `Bounce`, and
    /// that before `Slide`.
    #[must_use]
    pub fn with(mut self, response: Response, to: Layers) -> Self {
        let layers = self.layers_for(response);
        *layers = *layers | to;
        self
    }

    /// Names it. Two named bodies get events when they begin and end hitting.
    #[must_use]
    pub fn tagged(self, tag: Tag) -> Self {
        Self {
            tag: Some(tag),
            ..self
        }
    }

    /// The layers that it is on.
    #[inline]
    pub fn layers(&self) -> Layers {
        self.layers
    }

    /// Its name, if it has been given one.
    #[inline]
    pub fn tag(&self) -> Option<Tag> {
        self.tag
    }

    /// Puts it on these layers instead.
    pub fn set_layers(&mut self, layers: Layers) {
        self.layers = layers;
    }

    /// Gives a response to these layers, in place of those that had it.
    pub fn set_response(&mut self, response: Response, to: Layers) {
        *self.layers_for(response) = to;
    }

    /// The layers that have been given a response.
    pub fn responds_to(&self, response: Response) -> Layers {
        match response {
            Response::Sense => self.senses,
            Response::Slide => self.slides,
            Response::Bounce => self.bounces,
            Response::Stop => self.stops,
        }
    }

    fn layers_for(&mut self, response: Response) -> &mut Layers {
        match response {
            Response::Sense => &mut self.senses,
            Response::Slide => &mut self.slides,
            Response::Bounce => &mut self.bounces,
            Response::Stop => &mut self.stops,
        }
    }

    #[inline]
    pub(super) fn senses(&self) -> Layers {
        self.senses
    }

    /// The layers that can change its motion.
    #[inline]
    pub(super) fn blockers(&self) -> Layers {
        self.slides | self.bounces | self.stops
    }

    /// Whether it is at rest, and nothing can set it moving.
    #[inline]
    pub(crate) fn is_still(&self) -> bool {
        self.blockers() == Layers::NONE && self.velocity == DVec2::ZERO
    }

    /// How `other` changes its motion, if it does.
    #[inline]
    pub(super) fn response_to(&self, other: &Self) -> Option<Response> {
        if self.stops.meets(other.layers) {
            Some(Response::Stop)
        } else if self.bounces.meets(other.layers) {
            Some(Response::Bounce)
        } else if self.slides.meets(other.layers) {
            Some(Response::Slide)
        } else {
            None
        }
    }

    /// Its layers, then those that it senses, slides along, bounces off and stops at.
    pub(crate) fn layer_bits(&self) -> [u32; 5] {
        [
            self.layers,
            self.senses,
            self.slides,
            self.bounces,
            self.stops,
        ]
        .map(|layers| layers.0)
    }
}
