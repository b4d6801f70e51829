//! Rects and polygons, as areas inside straight edges.

use super::nearest::Nearest;
use super::shapes::{Polygon, Rect, Segment};
use glam::DVec2;
use std::ops::Range;

/// An area inside straight edges, which run anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ring<'a> {
    Rect(Rect),
    Polygon(&'a Polygon),
}

impl Ring<'_> {
    /// The number of corners, and so of edges.
    pub fn len(&self) -> usize {
        match self {
            Self::Rect(_) => 4,
            Self::Polygon(polygon) => polygon.corner_count(),
        }
    }

    #[inline]
    pub fn corner(&self, index: usize) -> DVec2 {
        match self {
            Self::Rect(rect) => rect.corners()[index],
            Self::Polygon(polygon) => polygon.corner(index),
        }
    }

    /// The edge that starts at a corner.
    #[inline]
    pub fn edge(&self, index: usize) -> Segment {
        let next = if index + 1 == self.len() {
            0
        } else {
            index + 1
        };
        Segment::between(self.corner(index), self.corner(next))
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + '_ {
        (0..self.len()).map(|index| self.edge(index))
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            Self::Polygon(polygon) => polygon.bounds(),
        }
    }

    pub fn nearest(&self, to: DVec2) -> Nearest {
        let mut nearest_edge = self.edge(0);
        let mut least_squared = f64::INFINITY;
        let mut is_inside = false;
        for edge in self.edges() {
            let squared = edge.nearest(to).distance_squared(to);
            if squared < least_squared {
                nearest_edge = edge;
                least_squared = squared;
            }
            // From inside, a ray crosses an odd number of edges.
            is_inside ^= crosses_ray_to_the_right(edge, to);
        }
        if is_inside {
            Nearest::on_edge_from_inside(nearest_edge, to)
        } else {
            Nearest::on_edge(nearest_edge, to)
        }
    }

    /// Whether a point is inside by more than `slack`.
    pub fn holds(&self, point: DVec2, slack: f64) -> bool {
        self.nearest(point).distance < -slack
    }

    /// The first stretch of `path` that lies inside, as fractions of it.
    ///
    /// The path is cut wherever it meets the boundary. Each piece is then wholly in, out or along
    /// an edge, so its middle speaks for it, whatever corners the path runs through.
    pub fn first_stretch(&self, path: &Segment, slack: f64) -> Option<Range<f64>> {
        if !self.bounds().meets(&path.bounds()) {
            return None;
        }
        let mut from = 0.0;
        while from < 1.0 {
            let to = self.next_cut(path, from, slack);
            if self.holds(path.at((from + to) / 2.0), slack) {
                return Some(from..to);
            }
            from = to;
        }
        None
    }

    /// The first fraction of `path` past `after` at which it meets the boundary, or else 1.
    fn next_cut(&self, path: &Segment, after: f64, slack: f64) -> f64 {
        let normal = path.normal();
        let mut next = 1.0_f64;
        for edge in self.edges() {
            let start_side = normal.dot(edge.start() - path.start());
            let end_side = normal.dot(edge.end() - path.start());
            let point = if start_side.abs() <= slack {
                edge.start()
            } else if (start_side < 0.0) != (end_side < 0.0) {
                edge.at(start_side / (start_side - end_side))
            } else {
                continue;
            };
            let cut = path.fraction_of(point);
            if cut > after {
                next = next.min(cut);
            }
        }
        next
    }

    /// A point of `path` that is inside.
    pub fn inner_point_of(&self, path: &Segment, slack: f64) -> Option<DVec2> {
        let stretch = self.first_stretch(path, slack)?;
        Some(path.at((stretch.start + stretch.end) / 2.0))
    }

    /// Some point well inside, found by walking in from the middle of the longest edge.
    pub fn inner_point(&self, slack: f64) -> Option<DVec2> {
        let squared = |edge: &Segment| edge.vector().length_squared();
        let longest = self
            .edges()
            .max_by(|a, b| squared(a).total_cmp(&squared(b)))?;
        let start = longest.at(0.5);
        let inward = -longest.normal() * self.bounds().size().length();
        self.inner_point_of(&Segment::between(start, start + inward), slack)
    }
}

#[inline]
fn crosses_ray_to_the_right(edge: Segment, from: DVec2) -> bool {
    let starts_above = edge.start().y > from.y;
    let ends_above = edge.end().y > from.y;
    if starts_above == ends_above {
        return false;
    }
    let is_on_its_left = edge.vector().perp_dot(from - edge.start()) > 0.0;
    is_on_its_left == ends_above
}
