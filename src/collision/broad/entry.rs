//! What the index keeps of each body: 32 bytes, from which most pairs can be settled.

use crate::collision::Layers;
use crate::geometry::{DVec2, Rect};
use glam::{Vec4, Vec4Swizzles};

/// What the index is told about one item.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub bounds: Rect,
    /// For a point, circle or rect, the radius of its corners. Negative for anything else.
    pub radius: f64,
    pub layers: Layers,
    /// The layers that it looks for. Two that look for nothing, such as walls, are never paired.
    pub wants: Layers,
}

impl Claim {
    #[inline]
    pub fn area(bounds: Rect, layers: Layers, wants: Layers) -> Self {
        Self {
            bounds,
            radius: -1.0,
            layers,
            wants,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Entry {
    /// Left, bottom, right and top, as `f32` offsets from the index's origin: half the memory, and
    /// four to an instruction. Rounding keeps order, so bounds that meet still do.
    pub(super) sides: Vec4,
    pub(super) radius: f32,
    pub(super) layers: Layers,
    pub(super) wants: Layers,
    /// Its place in the list that the index was built from.
    pub item: u32,
}

#[inline]
pub(super) fn sides(bounds: &Rect, origin: DVec2) -> Vec4 {
    Vec4::from((
        (bounds.min() - origin).as_vec2(),
        (bounds.max() - origin).as_vec2(),
    ))
}

impl Entry {
    #[inline]
    pub(super) fn new(item: usize, claim: &Claim, origin: DVec2) -> Self {
        Self {
            sides: sides(&claim.bounds, origin),
            radius: claim.radius as f32,
            layers: claim.layers,
            wants: claim.wants,
            item: item as u32,
        }
    }

    #[inline]
    pub(super) fn size(&self) -> f32 {
        (self.sides.zwzw() - self.sides).xy().max_element()
    }

    /// Whether it is a point, as far as `f32` can tell.
    #[inline]
    pub(super) fn is_point(&self) -> bool {
        (self.radius == 0.0) & self.sides.cmpeq(self.sides.zwzw()).all()
    }

    #[inline]
    pub(super) fn concerns(&self, other: &Self) -> bool {
        self.wants.meets(other.layers) | other.wants.meets(self.layers)
    }
}
