//! Open space, or space whose opposite edges are joined.

use crate::geometry::{DVec2, Rect, Shape, hits};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Space {
    #[default]
    Open,
    /// From the origin to this corner.
    Wrapping(DVec2),
}

impl Space {
    /// The shifts that bring a copy of `other` to where it meets `near`.
    pub fn shifts(self, near: Rect, other: Rect) -> impl Iterator<Item = DVec2> {
        let (size, first, last) = match self {
            Self::Open => (DVec2::ZERO, DVec2::ZERO, DVec2::ZERO),
            Self::Wrapping(size) => {
                // A body that laps the world many times in a step is only followed for a few laps.
                let laps = |gap: DVec2| (gap / size).clamp(DVec2::splat(-4.0), DVec2::splat(4.0));
                (
                    size,
                    laps(near.min() - other.max()).ceil(),
                    laps(near.max() - other.min()).floor(),
                )
            }
        };
        let (first, last) = (first.as_ivec2(), last.as_ivec2());
        (first.y..=last.y).flat_map(move |y| {
            (first.x..=last.x).map(move |x| DVec2::new(x.into(), y.into()) * size)
        })
    }

    /// The shifts that bring a copy of `bounds` into the world.
    pub fn copies(self, bounds: Rect) -> impl Iterator<Item = DVec2> {
        match self {
            Self::Open => self.shifts(bounds, bounds),
            Self::Wrapping(size) => self.shifts(Rect::spanning(DVec2::ZERO, size), bounds),
        }
    }

    /// The copy of `other` that hits `shape`.
    pub fn hitting_copy(self, shape: &Shape, other: &Shape) -> Option<Shape> {
        let shifts = self.shifts(super::overlaps::reach(shape), super::overlaps::reach(other));
        shifts
            .map(|shift| other.moved(shift))
            .find(|copy| hits(shape, copy))
    }

    /// The same place, inside the world.
    pub fn wrap(self, point: DVec2) -> DVec2 {
        match self {
            Self::Open => point,
            Self::Wrapping(size) => point - (point / size).floor() * size,
        }
    }

    /// The shortest way from one place to another.
    pub fn offset(self, from: DVec2, to: DVec2) -> DVec2 {
        match self {
            Self::Open => to - from,
            Self::Wrapping(size) => self.wrap(to - from + size / 2.0) - size / 2.0,
        }
    }
}
