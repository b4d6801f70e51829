//! `Shape`, and the two kinds of shape that are made of other shapes.

use super::limits::{MOST_BOXES, ShapeError, check_size};
use super::polygon::Polygon;
use super::rect::Rect;
use super::round::{Circle, Point};
use super::seams::bridge_seams;
use super::sector::Sector;
use super::segment::Segment;
use crate::geometry::tolerance::size_of_point;
use glam::DVec2;
use std::sync::Arc;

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

impl Shape {
    /// The smallest rect that holds the shape.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Point(point) => Rect::spanning(point.at, point.at),
            Self::Segment(segment) => segment.bounds(),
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
            Self::Segment(segment) => *segment = segment.moved(offset),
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

/// One body made of several boxes, which may overlap or abut. Cloning one is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Boxes {
    /// The boxes given, then the bridges over their seams.
    parts: Arc<[Shape]>,
    /// How many of the parts were given.
    given: usize,
    offset: DVec2,
}

impl Boxes {
    /// Every box is tested in turn, so a body stays small.
    pub const MOST: usize = MOST_BOXES;

    /// Refuses no boxes, or more than [`Self::MOST`].
    pub fn new(boxes: impl IntoIterator<Item = Rect>) -> Result<Self, ShapeError> {
        let mut rects: Vec<Rect> = boxes.into_iter().collect();
        let given = rects.len();
        if !(1..=Self::MOST).contains(&given) {
            return Err(ShapeError::BoxCount);
        }
        bridge_seams(&mut rects);
        Ok(Self {
            parts: rects.into_iter().map(Shape::from).collect(),
            given,
            offset: DVec2::ZERO,
        })
    }

    /// The boxes: rects, or the polygons that a transform made of them.
    pub fn boxes(&self) -> impl Iterator<Item = Shape> + '_ {
        self.parts().take(self.given)
    }

    /// Shapes whose insides together make the body's inside.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Shape> + '_ {
        self.parts.iter().map(|part| part.moved(self.offset))
    }

    pub(crate) fn bounds(&self) -> Rect {
        let each = self.boxes().map(|part| part.bounds());
        each.reduce(|all, next| all.union(&next))
            .unwrap_or_default()
    }

    /// The body that results when every part is changed in the same way.
    pub(crate) fn map_parts(
        &self,
        change: impl Fn(Shape) -> Result<Shape, ShapeError>,
    ) -> Result<Self, ShapeError> {
        Ok(Self {
            parts: self.parts().map(change).collect::<Result<_, _>>()?,
            given: self.given,
            offset: DVec2::ZERO,
        })
    }
}

/// The band centred on a shape's boundary, with round corners: its stroke, without its fill.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    shape: Arc<Shape>,
    width: f64,
    offset: DVec2,
}

impl Outline {
    /// Refuses a negative width, and any shape but a circle, rect or polygon.
    pub fn new(of: impl Into<Shape>, width: f64) -> Result<Self, ShapeError> {
        let shape = of.into();
        if !matches!(shape, Shape::Circle(_) | Shape::Rect(_) | Shape::Polygon(_)) {
            return Err(ShapeError::NoBoundary);
        }
        Ok(Self {
            shape: Arc::new(shape),
            width: check_size(width)?,
            offset: DVec2::ZERO,
        })
    }

    /// The shape whose boundary it follows.
    pub fn shape(&self) -> Shape {
        self.shape.moved(self.offset)
    }

    /// The band's full width: half lies outside the boundary, and half inside.
    pub fn width(&self) -> f64 {
        self.width
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.shape
            .bounds()
            .moved(self.offset)
            .grown(self.width / 2.0)
    }
}
