//! What the pass is told about each thing.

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

/// A body's lasting name, for [`Event`](super::Event)s. Its place in the slice may change freely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tag(pub u32);

/// A collider. With no response to another's layers it is immovable to that one, as a wall or a
/// driven bat is.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Where it is. The pass moves it.
    pub shape: Shape,
    /// In units a second; it must be finite. The pass changes it at each impact.
    pub velocity: DVec2,
    pub(super) layers: Layers,
    pub(super) senses: Layers,
    slides: Layers,
    bounces: Layers,
    stops: Layers,
    pub(super) tag: Option<Tag>,
}

impl Body {
    /// A body at rest on layer 0, which responds to nothing.
    pub fn new(shape: impl Into<Shape>) -> Self {
        let none = Layers::NONE;
        let (shape, velocity, layers) = (shape.into(), DVec2::ZERO, Layers::bit(0));
        Self {
            shape,
            velocity,
            layers,
            senses: none,
            slides: none,
            bounces: none,
            stops: none,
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
        let layers = match response {
            Response::Sense => &mut self.senses,
            Response::Slide => &mut self.slides,
            Response::Bounce => &mut self.bounces,
            Response::Stop => &mut self.stops,
        };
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
    pub fn layers(&self) -> Layers {
        self.layers
    }

    /// The layers that can change its motion.
    pub(super) fn blockers(&self) -> Layers {
        self.slides | self.bounces | self.stops
    }

    /// How `other` changes its motion, if it does.
    pub(super) fn yields_to(&self, other: &Self) -> Option<Response> {
        [
            (self.stops, Response::Stop),
            (self.bounces, Response::Bounce),
            (self.slides, Response::Slide),
        ]
        .into_iter()
        .find_map(|(layers, response)| layers.meets(other.layers).then_some(response))
    }
}
