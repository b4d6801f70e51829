//! The shapes. Each is checked when it is made, so no question about one can fail.

mod boxes;
mod outline;
mod polygon;
mod rect;
mod round;
mod sector;
mod segment;

pub use boxes::Boxes;
pub use outline::Outline;
pub use polygon::Polygon;
pub use rect::Rect;
pub use round::{Circle, Point};
pub use sector::Sector;
pub use segment::Segment;

use super::{DVec2, size_of_point};

/// The largest coordinate or size. Squares of it are still far from overflowing.
const LARGEST: f64 = 1e15;

/// Any shape. Make one from its parts' constructors with [`Shape::from`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A position with no size.
    Point(Point),
    /// A straight line between two ends.
    Segment(Segment),
    /// A filled circle.
    Circle(Circle),
    /// A filled box whose sides lie along the axes.
    Rect(Rect),
    /// A filled polygon, convex or concave.
    Polygon(Polygon),
    /// A slice of a disc: a camera's view.
    Sector(Sector),
    /// One body made of several boxes.
    Boxes(Boxes),
    /// A band along a shape's boundary, without its inside.
    Outline(Outline),
}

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
    /// A polygon has fewer than three different corners, or more than [`Polygon::MOST_CORNERS`].
    #[error(
        "a polygon needs from 3 to {} different corners",
        Polygon::MOST_CORNERS
    )]
    CornerCount,
    /// A polygon's edges cross, touch or double back.
    #[error("the polygon crosses or touches itself; list its corners in order round its boundary")]
    SelfCrossing,
    /// A body has no boxes, or more than [`Boxes::MOST`].
    #[error("a body needs from 1 to {} boxes", Boxes::MOST)]
    BoxCount,
    /// An outline was asked of something other than a circle, rect or polygon.
    #[error("only a circle, rect or polygon has an outline")]
    NoBoundary,
    /// A circle, sector or outline was stretched or sheared.
    #[error("circles, sectors and outlines take only translation, rotation and uniform scale")]
    NotUniform,
}

fn number(value: f64) -> Result<f64, ShapeError> {
    if value.abs() <= LARGEST {
        Ok(value)
    } else {
        Err(ShapeError::BadNumber)
    }
}

fn position(at: DVec2) -> Result<DVec2, ShapeError> {
    Ok(DVec2::new(number(at.x)?, number(at.y)?))
}

fn size(value: f64) -> Result<f64, ShapeError> {
    if number(value)? >= 0.0 {
        Ok(value)
    } else {
        Err(ShapeError::NegativeSize)
    }
}

impl Shape {
    /// The smallest rect that holds the shape.
    #[inline]
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Point(point) => Rect::spanning(point.at, point.at),
            Self::Segment(segment) => Rect::spanning(segment.start, segment.end),
            Self::Circle(circle) => {
                Rect::spanning(circle.center, circle.center).grown(circle.radius)
            }
            Self::Rect(rect) => *rect,
            Self::Polygon(polygon) => polygon.bounds(),
            Self::Sector(sector) => sector.bounds(),
            Self::Boxes(boxes) => boxes.bounds(),
            Self::Outline(outline) => outline.bounds(),
        }
    }

    /// Moves the shape in place, without allocating. `offset` must be finite.
    #[inline]
    pub fn translate(&mut self, offset: DVec2) {
        match self {
            Self::Point(point) => point.at += offset,
            Self::Segment(segment) => {
                *segment = Segment::between(segment.start + offset, segment.end + offset)
            }
            Self::Circle(circle) => circle.center += offset,
            Self::Rect(rect) => *rect = rect.moved(offset),
            Self::Polygon(polygon) => polygon.offset += offset,
            Self::Sector(sector) => sector.apex += offset,
            Self::Boxes(boxes) => boxes.offset += offset,
            Self::Outline(outline) => outline.offset += offset,
        }
    }

    pub(crate) fn moved(&self, offset: DVec2) -> Self {
        let mut shape = self.clone();
        shape.translate(offset);
        shape
    }

    /// The largest coordinate in the shape, which sets its tolerance.
    pub(crate) fn size(&self) -> f64 {
        match self {
            Self::Sector(sector) => size_of_point(sector.apex) + sector.range,
            other => other.bounds().largest_coordinate(),
        }
    }

    /// A point from numbers that are known to be sound.
    pub(crate) fn dot(at: DVec2) -> Self {
        Self::Point(Point { at })
    }

    /// A circle from numbers that are known to be sound.
    pub(crate) fn disc(center: DVec2, radius: f64) -> Self {
        Self::Circle(Circle {
            center,
            radius: radius.abs(),
        })
    }

    /// A segment from numbers that are known to be sound.
    pub(crate) fn line(start: DVec2, end: DVec2) -> Self {
        Self::Segment(Segment::between(start, end))
    }
}

macro_rules! shape_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Shape {
            fn from(shape: $kind) -> Self {
                Self::$kind(shape)
            }
        }
    )*};
}
shape_from!(
    Point, Segment, Circle, Rect, Polygon, Sector, Boxes, Outline
);
