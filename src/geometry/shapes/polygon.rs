//! Polygons, and the checks on their corners.

use super::limits::{MOST_CORNERS, ShapeError, check_position};
use super::rect::Rect;
use super::segment::Segment;
use crate::geometry::tolerance::slack;
use glam::DVec2;
use std::sync::Arc;

/// A filled polygon, convex or concave, with no holes. Cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Polygon {
    shared: Arc<Shared>,
    pub(super) offset: DVec2,
}

/// What stays the same when the polygon moves.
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
    pub const MOST_CORNERS: usize = MOST_CORNERS;

    /// From corners in either winding; a repeated corner is dropped. Refuses NaN, infinity, fewer
    /// than three corners, and edges that cross, touch or double back.
    pub fn new(corners: impl IntoIterator<Item = DVec2>) -> Result<Self, ShapeError> {
        let mut corners = distinct_corners(corners)?;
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
        let convex = is_convex(&corners, slack);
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

/// The corners, checked, without any that repeats the one before it.
fn distinct_corners(given: impl IntoIterator<Item = DVec2>) -> Result<Vec<DVec2>, ShapeError> {
    let mut corners = Vec::new();
    for corner in given {
        corners.push(check_position(corner)?);
    }
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    Ok(corners)
}

/// The edge that starts at a corner. The index wraps round.
fn edge(corners: &[DVec2], index: usize) -> Segment {
    let start = corners[index % corners.len()];
    let end = corners[(index + 1) % corners.len()];
    Segment::between(start, end)
}

/// Positive if the corners run anticlockwise.
fn signed_area(corners: &[DVec2]) -> f64 {
    let origin = corners[0];
    let mut doubled = 0.0;
    for pair in corners.windows(2) {
        doubled += (pair[0] - origin).perp_dot(pair[1] - origin);
    }
    doubled / 2.0
}

fn is_convex(corners: &[DVec2], slack: f64) -> bool {
    (0..corners.len()).all(|index| {
        let this = edge(corners, index);
        let next = edge(corners, index + 1);
        this.normal().dot(next.vector()) <= slack
    })
}

struct EdgeBounds {
    index: usize,
    bounds: Rect,
}

/// The edges are sorted by x, so that each is tested only against those beside it.
fn touches_itself(corners: &[DVec2], slack: f64) -> bool {
    let mut edges = Vec::with_capacity(corners.len());
    for index in 0..corners.len() {
        let bounds = edge(corners, index).bounds().grown(slack);
        edges.push(EdgeBounds { index, bounds });
    }
    edges.sort_by(|a, b| a.bounds.min().x.total_cmp(&b.bounds.min().x));
    for (rank, a) in edges.iter().enumerate() {
        for b in &edges[rank + 1..] {
            if b.bounds.min().x > a.bounds.max().x {
                break;
            }
            if a.bounds.meets(&b.bounds) && edges_touch(corners, a.index, b.index, slack) {
                return true;
            }
        }
    }
    false
}

/// Whether two edges touch anywhere but at a corner that they share.
fn edges_touch(corners: &[DVec2], a_index: usize, b_index: usize, slack: f64) -> bool {
    let a = edge(corners, a_index);
    let b = edge(corners, b_index);
    if (a_index + 1) % corners.len() == b_index {
        doubles_back(a, b, slack)
    } else if (b_index + 1) % corners.len() == a_index {
        doubles_back(b, a, slack)
    } else {
        a.gap(&b, slack).distance <= slack
    }
}

fn doubles_back(first: Segment, next: Segment, slack: f64) -> bool {
    first.distance(next.end) <= slack || next.distance(first.start) <= slack
}
