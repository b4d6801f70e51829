//! What the constructors accept, and the error for anything else.

use glam::DVec2;

/// The largest coordinate or size. Squares of it are still far from overflowing.
const LARGEST: f64 = 1e15;

pub(super) const MOST_CORNERS: usize = 4096;
pub(super) const MOST_BOXES: usize = 64;

/// Why a shape could not be made or transformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is NaN, infinite or past ±1e15.
    #[error("a number is NaN, infinite or past ±1e15")]
    BadNumber,
    /// A radius, width, height or factor is below zero.
    #[error("a size is negative; it must be 0 or more")]
    NegativeSize,
    /// A sector's range, or a wrapping world's size, is not above zero.
    #[error("a range, or a world's size, must be above 0")]
    NotPositive,
    /// A sector's field of view is outside 0° to 360°.
    #[error("the field of view must be from 0 to 360 degrees")]
    BadFieldOfView,
    /// A polygon has fewer than three different corners, or more than
    /// [`Polygon::MOST_CORNERS`](super::Polygon::MOST_CORNERS).
    #[error("a polygon needs from 3 to {} different corners", MOST_CORNERS)]
    CornerCount,
    /// A polygon's edges cross, touch or double back.
    #[error("the polygon crosses or touches itself; list its corners in order round its boundary")]
    SelfCrossing,
    /// A body has no boxes, or more than [`Boxes::MOST`](super::Boxes::MOST).
    #[error("a body needs from 1 to {} boxes", MOST_BOXES)]
    BoxCount,
    /// An outline was asked of something other than a circle, rect or polygon.
    #[error("only a circle, rect or polygon has an outline")]
    NoBoundary,
    /// A circle, sector or outline was stretched or sheared.
    #[error("circles, sectors and outlines take only translation, rotation and uniform scale")]
    NotUniform,
}

pub(super) fn check_number(value: f64) -> Result<f64, ShapeError> {
    if value.abs() <= LARGEST {
        Ok(value)
    } else {
        Err(ShapeError::BadNumber)
    }
}

pub(super) fn check_position(at: DVec2) -> Result<DVec2, ShapeError> {
    check_number(at.x)?;
    check_number(at.y)?;
    Ok(at)
}

pub(super) fn check_size(value: f64) -> Result<f64, ShapeError> {
    if check_number(value)? < 0.0 {
        return Err(ShapeError::NegativeSize);
    }
    Ok(value)
}
