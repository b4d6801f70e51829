//! Sectors: the shape of a camera's view.

use super::limits::{ShapeError, check_number, check_position};
use super::segment::Segment;
use crate::geometry::angle::Angle;
use glam::DVec2;

/// A slice of a disc, from a line (0°) to the whole disc (360°). It includes its apex, edges and arc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sector {
    pub(super) apex: DVec2,
    pub(super) range: f64,
    facing: Angle,
    fov: Angle,
}

impl Sector {
    /// `fov` is the full angle, centred on `facing`. Refuses NaN, infinity, a range that is not
    /// above zero, and a field of view outside 0° to 360°.
    pub fn new(apex: DVec2, range: f64, facing: Angle, fov: Angle) -> Result<Self, ShapeError> {
        check_number(facing.degrees())?;
        if check_number(range)? <= 0.0 {
            return Err(ShapeError::NotPositive);
        }
        if !(0.0..=360.0).contains(&check_number(fov.degrees())?) {
            return Err(ShapeError::BadFieldOfView);
        }
        Ok(Self {
            apex: check_position(apex)?,
            range,
            facing: facing.wrapped(),
            fov,
        })
    }

    /// Where the eye is.
    pub fn apex(&self) -> DVec2 {
        self.apex
    }

    /// How far it reaches.
    pub fn range(&self) -> f64 {
        self.range
    }

    /// The direction of its axis, from 0° to 360°.
    pub fn facing(&self) -> Angle {
        self.facing
    }

    /// The full angle between its edges.
    pub fn fov(&self) -> Angle {
        self.fov
    }

    /// The nearest valid sector to finite numbers, such as a drag gives.
    pub(crate) fn clamped(apex: DVec2, range: f64, facing: Angle, fov: Angle) -> Self {
        let fov = Angle::from_degrees(fov.degrees().clamp(0.0, 360.0));
        Self {
            apex,
            range: range.max(1e-9),
            facing: facing.wrapped(),
            fov,
        }
    }

    /// The point of the arc's circle that lies `turn` from the axis.
    pub(crate) fn rim(&self, turn: Angle) -> DVec2 {
        self.apex + (self.facing + turn).direction() * self.range
    }

    /// The clockwise edge, then the anticlockwise one, each from the apex out.
    pub(crate) fn edges(&self) -> [Segment; 2] {
        [-0.5, 0.5].map(|side| Segment::between(self.apex, self.rim(self.fov * side)))
    }
}
