//! Open space, or space whose opposite edges are joined.

use crate::geometry::{DVec2, Rect, Shape, ShapeError, hits, slack};
use glam::IVec2;

/// A body that laps the world many times in a step is only followed for this many laps.
const MOST_LAPS: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Space {
    #[default]
    Open,
    /// From the origin to this corner.
    Wrapping(DVec2),
}

impl Space {
    /// Refuses a size that is not above zero.
    pub fn wrapping(size: DVec2) -> Result<Self, ShapeError> {
        if Rect::new(DVec2::ZERO, size)?.size().min_element() > 0.0 {
            Ok(Self::Wrapping(size))
        } else {
            Err(ShapeError::NotPositive)
        }
    }

    /// The shifts that bring a copy of `other` to where it meets `near`.
    #[inline]
    pub fn shifts(self, near: Rect, other: Rect) -> Shifts {
        let Self::Wrapping(size) = self else {
            return Shifts::between(IVec2::ZERO, IVec2::ZERO, DVec2::ZERO);
        };
        let most = DVec2::splat(MOST_LAPS);
        let first = ((near.min() - other.max()) / size).clamp(-most, most);
        let last = ((near.max() - other.min()) / size).clamp(-most, most);
        Shifts::between(first.ceil().as_ivec2(), last.floor().as_ivec2(), size)
    }

    /// The shifts that bring a copy of `bounds` into the world.
    #[inline]
    pub fn copies(self, bounds: Rect) -> Shifts {
        match self {
            Self::Open => self.shifts(bounds, bounds),
            Self::Wrapping(size) => self.shifts(Rect::spanning(DVec2::ZERO, size), bounds),
        }
    }

    /// The copy of `other` that hits `shape`.
    pub fn hitting_copy(self, shape: &Shape, other: &Shape) -> Option<Shape> {
        self.shifts(hit_bounds(shape), hit_bounds(other))
            .map(|shift| other.moved(shift))
            .find(|copy| hits(shape, copy))
    }

    /// Whether any copy of `other` hits `shape`.
    #[inline]
    pub fn hits(self, shape: &Shape, other: &Shape) -> bool {
        match self {
            Self::Open => hits(shape, other),
            Self::Wrapping(_) => self.hitting_copy(shape, other).is_some(),
        }
    }

    /// The same place, inside the world.
    pub fn wrap(self, point: DVec2) -> DVec2 {
        match self {
            Self::Open => point,
            Self::Wrapping(size) => point - (point / size).floor() * size,
        }
    }

    /// Brings a shape that has left the world back in on the other side.
    #[inline]
    pub fn wrap_shape(self, shape: &mut Shape) {
        if self == Self::Open {
            return;
        }
        let anchor = match shape {
            // A sector's bounds swing as it turns.
            Shape::Sector(sector) => sector.apex(),
            _ => shape.bounds().center(),
        };
        shape.translate(self.wrap(anchor) - anchor);
    }

    /// The shortest way from one place to another.
    pub fn offset(self, from: DVec2, to: DVec2) -> DVec2 {
        match self {
            Self::Open => to - from,
            Self::Wrapping(size) => self.wrap(to - from + size / 2.0) - size / 2.0,
        }
    }

    /// The copy of a place that is nearest to another. It may lie past the world's edge.
    pub(crate) fn copy_near(self, near: DVec2, place: DVec2) -> DVec2 {
        near + self.offset(near, place)
    }
}

/// Whole laps of the world, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Shifts {
    next: IVec2,
    first_column: i32,
    last: IVec2,
    size: DVec2,
}

impl Shifts {
    #[inline]
    fn between(first: IVec2, last: IVec2, size: DVec2) -> Self {
        Self {
            next: first,
            first_column: first.x,
            last,
            size,
        }
    }
}

impl Iterator for Shifts {
    type Item = DVec2;

    #[inline]
    fn next(&mut self) -> Option<DVec2> {
        if self.next.cmpgt(self.last).any() {
            return None;
        }
        let shift = self.next.as_dvec2() * self.size;
        self.next.x += 1;
        if self.next.x > self.last.x {
            self.next = IVec2::new(self.first_column, self.next.y + 1);
        }
        Some(shift)
    }
}

/// Bounds that hold all that a shape can hit. A sector hits what merely touches it, so it gets room
/// for the tolerance of whatever that may be, out to coordinates of 4e9.
#[inline(never)]
pub(super) fn hit_bounds(shape: &Shape) -> Rect {
    match shape {
        Shape::Sector(_) => shape.bounds().grown(slack(shape.size(), 1e9) * 4.0),
        _ => shape.bounds(),
    }
}
