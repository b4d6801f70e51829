//! The three plain forms behind the simple shapes, so that each test is written once.

use super::gap::Gap;
use super::nearest::Nearest;
use super::ring::Ring;
use super::shapes::{Rect, Segment, Shape};
use glam::DVec2;

/// A simple shape by what it really is: a rect with no width is a line, and a point a tiny disc.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a> {
    Disc { center: DVec2, radius: f64 },
    Line(Segment),
    Ring(Ring<'a>),
}

impl<'a> Form<'a> {
    /// `None` for a sector, an outline or a body of boxes.
    pub fn of(shape: &'a Shape) -> Option<Self> {
        match shape {
            Shape::Point(point) => Some(Self::Disc {
                center: point.at(),
                radius: 0.0,
            }),
            Shape::Circle(circle) => Some(Self::Disc {
                center: circle.center(),
                radius: circle.radius(),
            }),
            Shape::Segment(segment) => Some(Self::line(*segment)),
            Shape::Rect(rect) => Some(Self::rect(*rect)),
            Shape::Polygon(polygon) => Some(Self::Ring(Ring::Polygon(polygon))),
            Shape::Sector(_) | Shape::Boxes(_) | Shape::Outline(_) => None,
        }
    }

    pub fn line(segment: Segment) -> Self {
        if segment.start() == segment.end() {
            Self::Disc {
                center: segment.start(),
                radius: 0.0,
            }
        } else {
            Self::Line(segment)
        }
    }

    pub fn rect(rect: Rect) -> Self {
        if rect.size().min_element() > 0.0 {
            Self::Ring(Ring::Rect(rect))
        } else {
            Self::line(Segment::between(rect.min(), rect.max()))
        }
    }

    pub fn is_convex(&self) -> bool {
        match self {
            Self::Ring(Ring::Polygon(polygon)) => polygon.is_convex(),
            _ => true,
        }
    }

    /// A line's corners are its ends, and a disc's one corner is its centre.
    pub fn corner_count(&self) -> usize {
        match self {
            Self::Disc { .. } => 1,
            Self::Line(_) => 2,
            Self::Ring(ring) => ring.len(),
        }
    }

    #[inline]
    pub fn corner(&self, index: usize) -> DVec2 {
        match self {
            Self::Disc { center, .. } => *center,
            Self::Line(line) => [line.start(), line.end()][index],
            Self::Ring(ring) => ring.corner(index),
        }
    }

    /// A ring's edges, a line itself, and none for a disc.
    pub fn edges(self) -> impl Iterator<Item = Segment> + Clone + 'a {
        let count = match self {
            Self::Disc { .. } => 0,
            Self::Line(_) => 1,
            Self::Ring(ring) => ring.len(),
        };
        (0..count).filter_map(move |index| match self {
            Self::Disc { .. } => None,
            Self::Line(segment) => Some(segment),
            Self::Ring(ring) => Some(ring.edge(index)),
        })
    }

    pub fn nearest(&self, to: DVec2) -> Nearest {
        match *self {
            Self::Disc { center, radius } => Nearest::on_circle(center, radius, to),
            Self::Line(segment) => Nearest::on_edge(segment, to),
            Self::Ring(ring) => ring.nearest(to),
        }
    }

    /// The point of the form that is farthest from `from`.
    pub fn farthest(&self, from: DVec2) -> DVec2 {
        if let Self::Disc { center, radius } = *self {
            return center + (center - from).normalize_or(DVec2::X) * radius;
        }
        let mut farthest = from;
        for edge in self.edges() {
            for end in [edge.start(), edge.end()] {
                if end.distance_squared(from) >= farthest.distance_squared(from) {
                    farthest = end;
                }
            }
        }
        farthest
    }

    /// The gap from `line` to the filled form, which is zero if they meet, with the form's nearest
    /// point.
    pub fn gap_to_line(&self, line: &Segment, slack: f64) -> Gap {
        let probe = match *self {
            Self::Disc { center, .. } => line.nearest(center),
            Self::Line(_) | Self::Ring(_) => line.start(),
        };
        let nearest = self.nearest(probe);
        if nearest.distance <= 0.0 {
            return Gap::closed_at(probe);
        }
        let mut gap = Gap {
            distance: nearest.distance,
            point: nearest.point,
        };
        for edge in self.edges() {
            gap = gap.min(line.gap(&edge, slack));
        }
        gap
    }
}
