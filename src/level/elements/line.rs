//! A run of wall centred on a list of points, and the convex pieces that it is made of.

use super::element::list_bytes;
use crate::geometry::{DVec2, Polygon, Rect, Shape};

/// A corner whose tip would lie more than this many half-thicknesses out is bevelled. As in SVG,
/// that is one sharper than about 29°.
const MITRE_LIMIT: f64 = 4.0;

/// Its ends are flat and its corners mitred. It is closed if it ends where it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    points: Vec<DVec2>,
    thickness: f64,
    pieces: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("a line needs at least two different points")]
    TooFewPoints,
    #[error("a stretch is too short or too thin for where it lies; make it larger")]
    TooSmall,
}

/// No points, and the usual thickness.
impl Default for Line {
    fn default() -> Self {
        Self {
            points: Vec::new(),
            thickness: Self::DEFAULT_THICKNESS,
            pieces: Vec::new(),
        }
    }
}

impl Line {
    pub const DEFAULT_THICKNESS: f64 = 0.2;

    pub fn new(points: Vec<DVec2>, thickness: f64) -> Result<Self, LineError> {
        let pieces = pieces(&points, thickness / 2.0)?;
        Ok(Self {
            points,
            thickness,
            pieces,
        })
    }

    pub fn points(&self) -> &[DVec2] {
        &self.points
    }

    pub fn thickness(&self) -> f64 {
        self.thickness
    }

    /// Its points, without a last one that repeats the first.
    pub fn corners(&self) -> &[DVec2] {
        match self.points.split_last() {
            Some((last, rest)) if rest.first() == Some(last) => rest,
            _ => &self.points,
        }
    }

    /// A closed line stays closed when its first corner moves.
    pub fn with_corner_at(&self, index: usize, at: DVec2) -> Option<Self> {
        let mut points = self.corners().to_vec();
        *points.get_mut(index)? = at;
        if points.len() < self.points.len() {
            points.push(points[0]);
        }
        Self::new(points, self.thickness).ok()
    }

    /// Not counting what its pieces own.
    pub fn heap_bytes(&self) -> usize {
        list_bytes(&self.points) + list_bytes(&self.pieces)
    }

    /// A rectangle for each stretch, and a wedge for each sharp corner. Neighbours overlap.
    pub fn pieces(&self) -> &[Shape] {
        &self.pieces
    }
}

/// The part of a line between two of its points.
struct Stretch {
    from: DVec2,
    to: DVec2,
    direction: DVec2,
}

fn pieces(points: &[DVec2], half_width: f64) -> Result<Vec<Shape>, LineError> {
    let mut stretches = Vec::new();
    for ends in points.windows(2) {
        if let Some(direction) = (ends[1] - ends[0]).try_normalize() {
            stretches.push(Stretch {
                from: ends[0],
                to: ends[1],
                direction,
            });
        }
    }
    if stretches.is_empty() {
        return Err(LineError::TooFewPoints);
    }

    let is_closed = points.first() == points.last();
    let corner_count = if is_closed {
        stretches.len()
    } else {
        stretches.len() - 1
    };
    let mut pieces = Vec::new();
    for before in 0..corner_count {
        let after = (before + 1) % stretches.len();
        let incoming = stretches[before].direction;
        let outgoing = stretches[after].direction;
        if incoming.dot(outgoing) >= 0.0 {
            // Up to a right angle, running both stretches on to the tip makes the mitre.
            let overrun = distance_to_tip(incoming, outgoing, half_width);
            stretches[before].to += incoming * overrun;
            stretches[after].from -= outgoing * overrun;
        } else if let Some(wedge) = wedge(stretches[before].to, incoming, outgoing, half_width) {
            pieces.push(wedge);
        }
    }
    for stretch in &stretches {
        pieces.push(rectangle(stretch, half_width)?);
    }
    Ok(pieces)
}

/// How far past a corner its outer faces meet: `half_width` × tan(turn / 2).
fn distance_to_tip(incoming: DVec2, outgoing: DVec2, half_width: f64) -> f64 {
    half_width * incoming.perp_dot(outgoing).abs() / (1.0 + incoming.dot(outgoing))
}

/// What fills the outside of a sharp corner. A line that turns right back needs none.
fn wedge(corner: DVec2, incoming: DVec2, outgoing: DVec2, half_width: f64) -> Option<Shape> {
    let outward = -half_width * incoming.perp_dot(outgoing).signum();
    let face_end = corner + incoming.perp() * outward;
    let face_start = corner + outgoing.perp() * outward;
    let tip = face_end + incoming * distance_to_tip(incoming, outgoing, half_width);
    let polygon = if tip.distance(corner) <= MITRE_LIMIT * half_width {
        Polygon::new([corner, face_end, tip, face_start])
    } else {
        Polygon::new([corner, face_end, face_start])
    };
    polygon.ok().map(Shape::from)
}

fn rectangle(stretch: &Stretch, half_width: f64) -> Result<Shape, LineError> {
    let Stretch { from, to, .. } = *stretch;
    let side = stretch.direction.perp() * half_width;
    if from.x == to.x || from.y == to.y {
        return Ok(Rect::spanning(from - side, to + side).into());
    }
    match Polygon::new([from - side, to - side, to + side, from + side]) {
        Ok(polygon) => Ok(polygon.into()),
        Err(_) => Err(LineError::TooSmall),
    }
}
