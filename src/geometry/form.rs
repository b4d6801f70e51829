//! The three plain forms behind the simple shapes, so that each test is written once.

use super::{DVec2, Polygon, Rect, Segment, Shape};

/// A simple shape by what it really is: a rect with no width is a line, and a point a tiny disc.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a> {
    Disc { center: DVec2, radius: f64 },
    Line(Segment),
    Ring(Ring<'a>),
}

/// An area inside straight edges, which run anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ring<'a> {
    Rect(Rect),
    Polygon(&'a Polygon),
}

/// The part of a boundary that is nearest to some point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub point: DVec2,
    /// Negative when the point asked about is inside.
    pub distance: f64,
    /// The unit vector out of the shape there.
    pub outward: DVec2,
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
        !matches!(self, Self::Ring(Ring::Polygon(polygon)) if !polygon.is_convex())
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
            Self::Disc { center, radius } => {
                let outward = (to - center).normalize_or(DVec2::X);
                Nearest {
                    point: center + outward * radius,
                    distance: to.distance(center) - radius,
                    outward,
                }
            }
            Self::Line(segment) => nearest_on(segment, to, false),
            Self::Ring(ring) => ring.nearest(to),
        }
    }

    /// The gap from `segment` to the filled form, which is zero if they meet, and the form's
    /// nearest point.
    pub fn gap(&self, segment: &Segment, slack: f64) -> (f64, DVec2) {
        let probe = match *self {
            Self::Disc { center, .. } => segment.nearest(center),
            Self::Line(_) | Self::Ring(_) => segment.start(),
        };
        let nearest = self.nearest(probe);
        if nearest.distance <= 0.0 {
            return (0.0, probe);
        }
        let gaps = self.edges().map(|edge| segment.gap(&edge, slack));
        gaps.fold((nearest.distance, nearest.point), |best, next| {
            if next.0 < best.0 { next } else { best }
        })
    }
}

fn nearest_on(edge: Segment, to: DVec2, inside: bool) -> Nearest {
    let fraction = edge.fraction_of(to);
    let point = edge.at(fraction.clamp(0.0, 1.0));
    let away = if inside { point - to } else { to - point };
    // Along a face, its own normal is exact where a tiny difference of two points is not.
    let outward = if (0.0..=1.0).contains(&fraction) {
        if away.dot(edge.normal()) < 0.0 {
            -edge.normal()
        } else {
            edge.normal()
        }
    } else {
        away.normalize_or(edge.normal())
    };
    Nearest {
        point,
        distance: if inside {
            -away.length()
        } else {
            away.length()
        },
        outward,
    }
}

impl Ring<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Rect(_) => 4,
            Self::Polygon(polygon) => polygon.corner_count(),
        }
    }

    pub fn corner(&self, index: usize) -> DVec2 {
        match self {
            Self::Rect(rect) => rect.corners()[index],
            Self::Polygon(polygon) => polygon.corner(index),
        }
    }

    pub fn edge(&self, index: usize) -> Segment {
        let next = if index + 1 == self.len() {
            0
        } else {
            index + 1
        };
        match self {
            Self::Rect(rect) => Segment::between(rect.corners()[index], rect.corners()[next]),
            Self::Polygon(polygon) => Segment::between(polygon.corner(index), polygon.corner(next)),
        }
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
        let (mut best, mut least, mut inside) = (self.edge(0), f64::INFINITY, false);
        for edge in self.edges() {
            let squared = edge.nearest(to).distance_squared(to);
            if squared < least {
                (best, least) = (edge, squared);
            }
            // Count the edges that a ray to the right would cross.
            if (edge.start().y > to.y) != (edge.end().y > to.y) {
                inside ^=
                    (edge.vector().perp_dot(to - edge.start()) > 0.0) == (edge.vector().y > 0.0);
            }
        }
        nearest_on(best, to, inside)
    }

    /// The first stretch of `path` that lies inside, as fractions of it.
    ///
    /// The path is cut wherever it meets the boundary. Each piece is then wholly in, out or along
    /// an edge, so its middle speaks for it, whatever corners the path runs through.
    pub fn first_stretch(&self, path: &Segment, slack: f64) -> Option<(f64, f64)> {
        if !self
            .bounds()
            .meets(&Rect::spanning(path.start(), path.end()))
        {
            return None;
        }
        let normal = path.normal();
        let cut = |edge: Segment| {
            let (from, to) = (
                normal.dot(edge.start() - path.start()),
                normal.dot(edge.end() - path.start()),
            );
            if from.abs() <= slack {
                Some(path.fraction_of(edge.start()))
            } else {
                ((from < 0.0) != (to < 0.0)).then(|| path.fraction_of(edge.at(from / (from - to))))
            }
        };
        let mut from = 0.0;
        while from < 1.0 {
            let to = self
                .edges()
                .filter_map(cut)
                .filter(|&at| at > from)
                .fold(1.0, f64::min);
            if self.nearest(path.at((from + to) / 2.0)).distance < -slack {
                return Some((from, to));
            }
            from = to;
        }
        None
    }

    /// A point of `path` that is inside.
    pub fn inner_point_of(&self, path: &Segment, slack: f64) -> Option<DVec2> {
        self.first_stretch(path, slack)
            .map(|(from, to)| path.at((from + to) / 2.0))
    }

    /// Some point well inside.
    pub fn inner_point(&self, slack: f64) -> Option<DVec2> {
        let edge = self.edges().max_by(|a, b| {
            a.vector()
                .length_squared()
                .total_cmp(&b.vector().length_squared())
        })?;
        let inward = -edge.normal() * self.bounds().size().length();
        self.inner_point_of(
            &Segment::between(edge.at(0.5), edge.at(0.5) + inward),
            slack,
        )
    }
}
