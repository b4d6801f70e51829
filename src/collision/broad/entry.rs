//! What the index keeps of each body: 32 bytes, from which most pairs can be settled.

use crate::collision::body::Layers;
use crate::geometry::{DVec2, Rect};
use glam::{Vec4, Vec4Swizzles};

/// What the index is told about one item.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proxy {
    pub bounds: Rect,
    /// If the item is exactly its bounds with rounded corners, their radius. Otherwise negative.
    pub radius: f64,
    pub layers: Layers,
    /// The layers that it looks for. Two that look for nothing, such as walls, are never paired.
    pub wants: Layers,
}

impl Proxy {
    /// For an item of which only the bounds are known.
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
    /// Its index in the list that the entries were made from.
    pub item: u32,
}

#[inline]
pub(super) fn sides(bounds: &Rect, origin: DVec2) -> Vec4 {
    let min = (bounds.min() - origin).as_vec2();
    let max = (bounds.max() - origin).as_vec2();
    Vec4::new(min.x, min.y, max.x, max.y)
}

impl Entry {
    #[inline]
    pub(super) fn new(item: usize, proxy: &Proxy, origin: DVec2) -> Self {
        Self {
            sides: sides(&proxy.bounds, origin),
            radius: proxy.radius as f32,
            layers: proxy.layers,
            wants: proxy.wants,
            item: item as u32,
        }
    }

    /// The greater of its width and height.
    #[inline]
    pub(super) fn size(&self) -> f32 {
        (self.sides.zwzw() - self.sides).xy().max_element()
    }

    /// Whether it is a point, as far as `f32` can tell.
    #[inline]
    pub(super) fn is_point(&self) -> bool {
        (self.radius == 0.0) & self.sides.cmpeq(self.sides.zwzw()).all()
    }

    /// Whether it wants, or is wanted by, something that is on `layers` and looks for `wants`.
    #[inline]
    pub(super) fn concerns(&self, layers: Layers, wants: Layers) -> bool {
        self.wants.meets(layers) | wants.meets(self.layers)
    }
}
