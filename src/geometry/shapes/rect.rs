//! Rects, as shapes and as bounds.

use super::limits::{ShapeError, check_position, check_size};
use crate::geometry::tolerance::size_of_point;
use glam::DVec2;

/// A filled box whose sides lie along the axes: an AABB.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    min: DVec2,
    max: DVec2,
}

impl Rect {
    /// From its lowest corner and its width and height. Refuses NaN, infinity and negative sizes.
    pub fn new(corner: DVec2, extent: DVec2) -> Result<Self, ShapeError> {
        let min = check_position(corner)?;
        check_size(extent.x)?;
        check_size(extent.y)?;
        Ok(Self {
            min,
            max: min + extent,
        })
    }

    /// The corner with the lowest x and y.
    pub fn min(&self) -> DVec2 {
        self.min
    }

    /// The corner with the highest x and y.
    pub fn max(&self) -> DVec2 {
        self.max
    }

    /// Its middle.
    pub fn center(&self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    /// Its width and height.
    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }

    /// The box with the same middle and each side `factor` times as long: a forgiving hitbox.
    pub fn reduced(&self, factor: f64) -> Result<Self, ShapeError> {
        let extent = self.size() * check_size(factor)?;
        Self::new(self.center() - extent / 2.0, extent)
    }

    /// From any two opposite corners.
    #[inline]
    pub(crate) fn spanning(a: DVec2, b: DVec2) -> Self {
        Self {
            min: a.min(b),
            max: a.max(b),
        }
    }

    pub(crate) fn around(center: DVec2, extent: DVec2) -> Self {
        Self::spanning(center - extent / 2.0, center + extent / 2.0)
    }

    /// The bounds of some points; an empty rect at the origin for none.
    pub(crate) fn holding(points: impl IntoIterator<Item = DVec2>) -> Self {
        let mut points = points.into_iter();
        let Some(first) = points.next() else {
            return Self::default();
        };
        let mut min = first;
        let mut max = first;
        for point in points {
            min = min.min(point);
            max = max.max(point);
        }
        Self { min, max }
    }

    #[inline]
    pub(crate) fn grown(&self, margin: f64) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    #[inline]
    pub(crate) fn moved(&self, offset: DVec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    pub(crate) fn union(&self, other: &Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// Whether they overlap or touch, with no tolerance: a test of bounds, not of solids.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether a point is inside or on the boundary, with no tolerance.
    pub(crate) fn covers(&self, point: DVec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// The point of the rect that is nearest to `point`.
    pub(crate) fn nearest(&self, point: DVec2) -> DVec2 {
        point.min(self.max).max(self.min)
    }

    /// The middle of the part that both cover, or of the gap between them.
    pub(crate) fn middle_with(&self, other: &Self) -> DVec2 {
        (self.min.max(other.min) + self.max.min(other.max)) / 2.0
    }

    /// Anticlockwise from the lowest.
    pub(crate) fn corners(&self) -> [DVec2; 4] {
        [
            self.min,
            DVec2::new(self.max.x, self.min.y),
            self.max,
            DVec2::new(self.min.x, self.max.y),
        ]
    }

    #[inline]
    pub(crate) fn largest_coordinate(&self) -> f64 {
        size_of_point(self.min.abs().max(self.max.abs()))
    }
}
