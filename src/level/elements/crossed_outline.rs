//! A wall's outline that touches or crosses itself, which no single `Polygon` may do.

use super::element::list_bytes;
use super::fill::fill;
use super::painter::ElementPainter;
use crate::geometry::{DVec2, Rect, Segment, Shape, slack};

/// Each one adds to the work of filling it, and more are surely a mistake.
const MOST_CROSSINGS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct CrossedOutline {
    /// As they were typed.
    corners: Vec<DVec2>,
    /// The index of the corner nearest to where it first meets itself.
    faulty_corner: usize,
    pieces: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    #[error("the polygon has no area; its corners must not all lie on one line")]
    NoArea,
    #[error("the polygon crosses itself too much; list its corners in order round its boundary")]
    TooTangled,
}

/// Where an outline meets itself.
#[derive(Default)]
struct Meetings {
    first: Option<DVec2>,
    crossings: Vec<DVec2>,
}

impl CrossedOutline {
    /// There must be at least one corner.
    pub fn new(corners: Vec<DVec2>) -> Result<Self, OutlineError> {
        let slack = slack(
            Rect::holding(corners.iter().copied()).largest_coordinate(),
            0.0,
        );
        let edges = edges_of(&corners);
        let meetings = meetings(&edges, slack)?;
        let pieces = fill(&edges, &meetings.crossings, slack).ok_or(OutlineError::TooTangled)?;
        if pieces.is_empty() {
            return Err(OutlineError::NoArea);
        }
        if pieces.len() > ElementPainter::MOST_THINGS as usize {
            return Err(OutlineError::TooTangled);
        }
        Ok(Self {
            faulty_corner: nearest_corner(&corners, meetings.first.unwrap_or(corners[0])),
            corners,
            pieces,
        })
    }

    pub fn corners(&self) -> &[DVec2] {
        &self.corners
    }

    /// Simple polygons that fill it, side by side.
    pub fn pieces(&self) -> &[Shape] {
        &self.pieces
    }

    pub fn warning(&self) -> String {
        let number = self.faulty_corner + 1;
        let DVec2 { x, y } = self.corners[self.faulty_corner];
        format!(
            "this polygon touches or crosses itself near corner {number}, [{x}, {y}]; \
             it is filled as drawn"
        )
    }

    /// Not counting what its pieces own.
    pub fn heap_bytes(&self) -> usize {
        list_bytes(&self.corners) + list_bytes(&self.pieces)
    }
}

/// A repeated corner makes no edge.
fn edges_of(corners: &[DVec2]) -> Vec<Segment> {
    let mut edges = Vec::new();
    for (index, &start) in corners.iter().enumerate() {
        let end = corners[(index + 1) % corners.len()];
        if start != end {
            edges.push(Segment::between(start, end));
        }
    }
    edges
}

fn meetings(edges: &[Segment], slack: f64) -> Result<Meetings, OutlineError> {
    let bounds: Vec<Rect> = edges
        .iter()
        .map(|edge| edge.bounds().grown(slack))
        .collect();
    let mut meetings = Meetings::default();
    for (index, edge) in edges.iter().enumerate() {
        for later in index + 1..edges.len() {
            if !bounds[index].meets(&bounds[later]) {
                continue;
            }
            meetings
                .crossings
                .extend(edge.crossing(&edges[later], slack));
            // Neighbours always touch. If they double back, some other pair touches too.
            let are_neighbours = later == index + 1 || later - index == edges.len() - 1;
            if meetings.first.is_none() && !are_neighbours {
                let gap = edge.gap(&edges[later], slack);
                if gap.distance <= slack {
                    meetings.first = Some(gap.point);
                }
            }
        }
        if meetings.crossings.len() > MOST_CROSSINGS {
            return Err(OutlineError::TooTangled);
        }
    }
    Ok(meetings)
}

fn nearest_corner(corners: &[DVec2], to: DVec2) -> usize {
    let mut nearest = 0;
    for (index, corner) in corners.iter().enumerate() {
        if corner.distance(to) < corners[nearest].distance(to) {
            nearest = index;
        }
    }
    nearest
}
