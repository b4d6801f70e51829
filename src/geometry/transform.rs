//! Moving, turning, scaling and shearing, and what that does to a collider.

use super::{
    Angle, Circle, DVec2, Outline, Point, Polygon, Rect, Sector, Segment, Shape, ShapeError,
};
use glam::{DAffine2, DMat2};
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
/// let parent = Transform::translation(DVec2::new(10.0, 0.0)) * Transform::scale(DVec2::splat(2.0));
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
        Some(self.0.inverse()).filter(DAffine2::is_finite).map(Self)
    }

    /// The one factor by which every length grows.
    fn uniform_scale(&self) -> Result<f64, ShapeError> {
        let [x, y, _] = self.columns();
        let stray = y.distance(x.perp()).min(y.distance(-x.perp()));
        if stray > UNIFORM_WITHIN * x.length() {
            Err(ShapeError::NotUniform)
        } else {
            Ok(x.length())
        }
    }

    fn keeps_axes(&self) -> bool {
        let [x, y, _] = self.columns();
        (x.y == 0.0 && y.x == 0.0) || (x.x == 0.0 && y.y == 0.0)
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
        let place = |point| transform.apply(point);
        Ok(match self {
            Self::Point(point) => Point::new(place(point.at()))?.into(),
            Self::Segment(segment) => {
                Segment::new(place(segment.start()), place(segment.end()))?.into()
            }
            Self::Circle(circle) => Circle::new(
                place(circle.center()),
                circle.radius() * transform.uniform_scale()?,
            )?
            .into(),
            Self::Rect(rect) => {
                let diagonal = Segment::new(place(rect.min()), place(rect.max()))?;
                if transform.keeps_axes() {
                    Rect::spanning(diagonal.start(), diagonal.end()).into()
                } else if rect.size().min_element() == 0.0 {
                    diagonal.into()
                } else {
                    Polygon::new(rect.corners().map(place))?.into()
                }
            }
            Self::Polygon(polygon) => Polygon::new(polygon.corners().map(place))?.into(),
            Self::Sector(sector) => {
                let range = sector.range() * transform.uniform_scale()?;
                let facing = Angle::of(transform.0.transform_vector2(sector.facing().direction()));
                Sector::new(place(sector.apex()), range, facing, sector.fov())?.into()
            }
            Self::Boxes(boxes) => boxes.transformed(transform)?.into(),
            Self::Outline(band) => Outline::new(
                band.shape().transformed(transform)?,
                band.width() * transform.uniform_scale()?,
            )?
            .into(),
        })
    }
}
