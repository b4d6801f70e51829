//! Points and circles.

use super::limits::{ShapeError, check_position, check_size};
use glam::DVec2;

/// A position with no size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub(super) at: DVec2,
}

impl Point {
    /// Refuses NaN and infinity.
    pub fn new(at: DVec2) -> Result<Self, ShapeError> {
        Ok(Self {
            at: check_position(at)?,
        })
    }

    /// Where it is.
    pub fn at(&self) -> DVec2 {
        self.at
    }
}

/// A filled circle. With no radius it acts as a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub(super) center: DVec2,
    pub(super) radius: f64,
}

impl Circle {
    /// Refuses NaN, infinity and a negative radius.
    pub fn new(center: DVec2, radius: f64) -> Result<Self, ShapeError> {
        Ok(Self {
            center: check_position(center)?,
            radius: check_size(radius)?,
        })
    }

    /// Its middle.
    pub fn center(&self) -> DVec2 {
        self.center
    }

    /// From its middle to its rim.
    pub fn radius(&self) -> f64 {
        self.radius
    }
}
