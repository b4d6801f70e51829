//! Where a doorway is.

use crate::geometry::{DVec2, Polygon, Rect, Segment, Shape, round_to, xy};

/// The box that is cut out of the walls.
#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    /// The unit vector along the wall.
    pub(super) along: DVec2,
    /// In its own coordinates: x is along the wall, and y through it.
    pub(super) area: Rect,
}

impl Doorway {
    pub(super) fn own(&self, at: DVec2) -> DVec2 {
        xy(self.along.dot(at), self.along.perp_dot(at))
    }

    /// The reverse of [`own`](Self::own).
    pub(super) fn world(&self, own: DVec2) -> DVec2 {
        self.along.rotate(own)
    }

    /// From one jamb to the other.
    pub fn threshold(&self) -> Segment {
        let y = self.area.center().y;
        let end = |x| self.world(xy(x, y));
        Segment::between(end(self.area.min().x), end(self.area.max().x))
    }

    pub fn shape(&self) -> Option<Shape> {
        let corners = self.area.corners().map(|corner| self.world(corner));
        Polygon::new(corners).ok().map(Shape::from)
    }
}

/// A place that a cut has made, in numbers that are short to write.
pub(super) fn rounded(at: DVec2) -> DVec2 {
    at.map(|value| round_to(value, 1e4))
}
