use super::{DVec2, Rect, Segment, ShapeError, position};
use crate::geometry::slack;
use std::sync::Arc;

/// A filled polygon, convex or concave, with no holes. Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Polygon {
    shared: Arc<Shared>,
    pub(super) offset: DVec2,
}

#[derive(Debug)]
struct Shared {
    /// Anticlockwise.
    corners: Vec<DVec2>,
    bounds: Rect,
    convex: bool,
    given_clockwise: bool,
}

impl Polygon {
    /// Testing two polygons costs the product of their corners; this keeps it under a second.
    pub const MOST_CORNERS: usize = 4096;

    /// From corners in either winding; a repeated corner is dropped. Refuses NaN, infinity, fewer
    /// than three corners, and edges that cross, touch or double back.
    pub fn new(corners: impl IntoIterator<Item = DVec2>) -> Result<Self, ShapeError> {
        let mut corners = corners
            .into_iter()
            .map(position)
            .collect::<Result<Vec<_>, _>>()?;
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if !(3..=Self::MOST_CORNERS).contains(&corners.len()) {
            return Err(ShapeError::CornerCount);
        }
        let bounds = Rect::holding(corners.iter().copied());
        let slack = slack(bounds.largest_coordinate(), 0.0);
        let given_clockwise = signed_area(&corners) < 0.0;
        if given_clockwise {
            corners.reverse();
        }
        if touches_itself(&corners, slack) {
            return Err(ShapeError::SelfCrossing);
        }
        let convex = (0..corners.len()).all(|i| {
            let (edge, next) = (edge(&corners, i), edge(&corners, i + 1));
            edge.normal().dot(next.end - edge.end) <= slack
        });
        Ok(Self {
            shared: Arc::new(Shared {
                corners,
                bounds,
                convex,
                given_clockwise,
            }),
            offset: DVec2::ZERO,
        })
    }

    /// Its corners, anticlockwise.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = DVec2> + '_ {
        self.shared
            .corners
            .iter()
            .map(|corner| *corner + self.offset)
    }

    /// Whether it has no notch.
    pub fn is_convex(&self) -> bool {
        self.shared.convex
    }

    /// Its corners in the order that they were given, for writing them back.
    pub(crate) fn corners_as_given(&self) -> Vec<DVec2> {
        let mut corners: Vec<DVec2> = self.corners().collect();
        if self.shared.given_clockwise {
            corners.reverse();
        }
        corners
    }

    pub(crate) fn corner_count(&self) -> usize {
        self.shared.corners.len()
    }

    pub(crate) fn corner(&self, index: usize) -> DVec2 {
        self.shared.corners[index] + self.offset
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.shared.bounds.moved(self.offset)
    }
}

impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        self.corners().eq(other.corners())
    }
}

fn edge(corners: &[DVec2], index: usize) -> Segment {
    Segment::between(
        corners[index % corners.len()],
        corners[(index + 1) % corners.len()],
    )
}

fn signed_area(corners: &[DVec2]) -> f64 {
    corners
        .windows(2)
        .map(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0]))
        .sum::<f64>()
        / 2.0
}

fn touches_itself(corners: &[DVec2], slack: f64) -> bool {
    let count = corners.len();
    let span = |i: usize| Rect::spanning(corners[i], corners[(i + 1) % count]).grown(slack);
    let mut by_x: Vec<_> = (0..count).map(|i| (span(i), i)).collect();
    by_x.sort_by(|a, b| a.0.min().x.total_cmp(&b.0.min().x));
    by_x.iter().enumerate().any(|(place, &(bounds, i))| {
        let near = by_x[place + 1..]
            .iter()
            .take_while(|(other, _)| other.min().x <= bounds.max().x);
        near.filter(|(other, _)| bounds.meets(other))
            .any(|&(_, j)| {
                let (a, b) = (edge(corners, i), edge(corners, j));
                let doubles_back = |first: Segment, then: Segment| {
                    first.distance(then.end).min(then.distance(first.start)) <= slack
                };
                if (i + 1) % count == j {
                    doubles_back(a, b)
                } else if (j + 1) % count == i {
                    doubles_back(b, a)
                } else {
                    a.gap(&b, slack).0 <= slack
                }
            })
    })
}
