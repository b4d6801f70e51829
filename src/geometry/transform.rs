//! Moving, turning, scaling and shearing, and what that does to a collider.

use super::angle::Angle;
use super::shapes::{Circle, Outline, Point, Polygon, Rect, Sector, Segment, Shape, ShapeError};
use glam::{DAffine2, DMat2, DVec2};
use std::ops::Mul;

/// How far a matrix may stray from a pure turn and scale, as a fraction of that scale, and still
/// count as one. It allows for the rounding of a long chain of parents.
const UNIFORM_WITHIN: f64 = 1e-12;

/// Any mix of translation, rotation, scale and shear. `parent * child` places a child in its
/// parent's space.
///
/// ```
/// use conewatch::geometry::{DVec2, Transform};
///
/// let doubled = Transform::scale(DVec2::splat(2.0));
/// let parent = Transform::translation(DVec2::new(10.0, 0.0)) * doubled;
/// let child = Transform::translation(DVec2::new(3.0, 0.0));
/// assert_eq!((parent * child).apply(DVec2::ZERO), DVec2::new(16.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transform(DAffine2);

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self(DAffine2::IDENTITY);

    /// Moves by `offset`.
    pub fn translation(offset: DVec2) -> Self {
        Self(DAffine2::from_translation(offset))
    }

    /// Turns anticlockwise about the origin.
    pub fn rotation(angle: Angle) -> Self {
        let x_axis = angle.direction();
        Self::linear(x_axis, x_axis.perp())
    }

    /// Stretches each axis from the origin. A negative factor mirrors.
    pub fn scale(factors: DVec2) -> Self {
        Self(DAffine2::from_scale(factors))
    }

    /// Adds `amounts.x` times y to x, and `amounts.y` times x to y.
    pub fn shear(amounts: DVec2) -> Self {
        Self::linear(DVec2::new(1.0, amounts.y), DVec2::new(amounts.x, 1.0))
    }

    fn linear(x_axis: DVec2, y_axis: DVec2) -> Self {
        Self(DAffine2::from_mat2(DMat2::from_cols(x_axis, y_axis)))
    }

    /// Where a point ends up.
    pub fn apply(&self, point: DVec2) -> DVec2 {
        self.0.transform_point2(point)
    }

    /// The matrix by columns: what becomes of the x axis, of the y axis, and of the origin.
    pub fn columns(&self) -> [DVec2; 3] {
        [
            self.0.matrix2.x_axis,
            self.0.matrix2.y_axis,
            self.0.translation,
        ]
    }

    /// The transform that undoes this one, unless it flattens the plane.
    pub fn inverse(&self) -> Option<Self> {
        let inverse = self.0.inverse();
        if inverse.is_finite() {
            Some(Self(inverse))
        } else {
            None
        }
    }

    /// The one factor by which every length grows.
    fn uniform_scale(&self) -> Result<f64, ShapeError> {
        let [x_axis, y_axis, _] = self.columns();
        let from_turned = y_axis.distance(x_axis.perp());
        let from_mirrored = y_axis.distance(-x_axis.perp());
        if from_turned.min(from_mirrored) > UNIFORM_WITHIN * x_axis.length() {
            return Err(ShapeError::NotUniform);
        }
        Ok(x_axis.length())
    }

    /// Whether a rect's sides still lie along the axes afterwards.
    fn keeps_axes(&self) -> bool {
        let [x_axis, y_axis, _] = self.columns();
        let stay = x_axis.y == 0.0 && y_axis.x == 0.0;
        let swap = x_axis.x == 0.0 && y_axis.y == 0.0;
        stay || swap
    }

    fn apply_to_segment(&self, segment: &Segment) -> Result<Segment, ShapeError> {
        Segment::new(self.apply(segment.start()), self.apply(segment.end()))
    }

    fn apply_to_circle(&self, circle: &Circle) -> Result<Circle, ShapeError> {
        let radius = circle.radius() * self.uniform_scale()?;
        Circle::new(self.apply(circle.center()), radius)
    }

    fn apply_to_rect(&self, rect: &Rect) -> Result<Shape, ShapeError> {
        let diagonal = Segment::new(self.apply(rect.min()), self.apply(rect.max()))?;
        if self.keeps_axes() {
            return Ok(diagonal.bounds().into());
        }
        if rect.size().min_element() == 0.0 {
            return Ok(diagonal.into());
        }
        let corners = rect.corners().map(|corner| self.apply(corner));
        Ok(Polygon::new(corners)?.into())
    }

    fn apply_to_polygon(&self, polygon: &Polygon) -> Result<Polygon, ShapeError> {
        Polygon::new(polygon.corners().map(|corner| self.apply(corner)))
    }

    fn apply_to_sector(&self, sector: &Sector) -> Result<Sector, ShapeError> {
        let apex = self.apply(sector.apex());
        let range = sector.range() * self.uniform_scale()?;
        let axis = self.0.transform_vector2(sector.facing().direction());
        Sector::new(apex, range, Angle::of(axis), sector.fov())
    }

    fn apply_to_outline(&self, outline: &Outline) -> Result<Outline, ShapeError> {
        let shape = outline.shape().transformed(self)?;
        Outline::new(shape, outline.width() * self.uniform_scale()?)
    }
}

impl Mul for Transform {
    type Output = Self;
    fn mul(self, child: Self) -> Self {
        Self(self.0 * child.0)
    }
}

impl Shape {
    /// The shape as it would be drawn under `transform`. A turned or sheared rect becomes a polygon.
    ///
    /// Circles, sectors and outlines take only translation, rotation and uniform scale. A polygon
    /// refuses to be flattened.
    pub fn transformed(&self, transform: &Transform) -> Result<Self, ShapeError> {
        Ok(match self {
            Self::Point(point) => Point::new(transform.apply(point.at()))?.into(),
            Self::Segment(segment) => transform.apply_to_segment(segment)?.into(),
            Self::Circle(circle) => transform.apply_to_circle(circle)?.into(),
            Self::Rect(rect) => transform.apply_to_rect(rect)?,
            Self::Polygon(polygon) => transform.apply_to_polygon(polygon)?.into(),
            Self::Sector(sector) => transform.apply_to_sector(sector)?.into(),
            Self::Boxes(boxes) => boxes.map_parts(|part| part.transformed(transform))?.into(),
            Self::Outline(outline) => transform.apply_to_outline(outline)?.into(),
        })
    }
}
