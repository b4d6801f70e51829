//! The places by which things are dragged.

use crate::collision::Tag;
use crate::geometry::DVec2;

/// One part of one thing, which can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub owner: Tag,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A whole thing, picked anywhere on its shape.
    Body,
    Position,
    Facing,
    Fov,
    Range,
    /// A sweep's clockwise limit.
    SweepFrom,
    SweepTo,
    /// A corner or waypoint, by its index.
    Corner(u16),
    Radius,
    /// The knob of the dial that shifts a sweep's timing.
    Phase,
    /// A camera's price tag, which is clicked and not dragged.
    Price,
}

/// A grip, where it is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub grip: Grip,
    pub at: DVec2,
    /// The degrees or length that it sets, to show beside the pointer.
    pub value: f64,
}

impl Handle {
    pub fn new(owner: Tag, part: Part, at: DVec2, value: f64) -> Self {
        Self {
            grip: Grip { owner, part },
            at,
            value,
        }
    }
}
