//! Which doorway a stroke of the pointer means.

use super::opening::Doorway;
use crate::geometry::{DVec2, Form, Rect, Segment, Shape, deg, round_to, xy};
use crate::level::model::Level;
use std::ops::Range;

/// Of a doorway that is clicked, or dragged straight across its wall, in world units.
const USUAL_WIDTH: f64 = 2.0;
const LEAST_WIDTH: f64 = 0.5;
/// A stroke along a wall is never asked to come nearer to its face than this, in world units.
const LEAST_REACH: f64 = 0.55;
/// The cosine of the largest angle at which a stroke runs along a face.
const ALONG: f64 = 0.85;
/// Another wall that lies against this one is cut too if it is no thicker than this.
const THICKEST_LAYER: f64 = 2.0;
/// Of the polygon that a round wall becomes.
const CIRCLE_SIDES: u32 = 48;
/// Faces so near to each other, in world units, touch.
const TOUCHING: f64 = 1e-6;

/// One side of a piece of wall.
#[derive(Clone, Copy)]
struct Face {
    edge: Segment,
    piece: usize,
}

impl Doorway {
    /// A stroke along a wall gives the doorway's two ends. One across a wall, or a click, gives its
    /// middle. `reach` is how near it must come, and `grid` is in lines to the unit.
    pub fn meant_by(stroke: Segment, level: &Level, reach: f64, grid: f64) -> Option<Self> {
        let reach = reach.max(LEAST_REACH);
        let near = stroke.bounds().grown(reach + THICKEST_LAYER);
        let mut pieces = Vec::new();
        for piece in level.walls.iter().flat_map(|wall| wall.pieces()) {
            if piece.bounds().meets(&near) {
                pieces.push(edges_of(piece));
            }
        }
        let (face, at) = face_meant(stroke, &faces_of(&pieces), reach)?;
        let mut doorway = Self {
            along: face.edge.vector().try_normalize()?,
            area: Rect::default(),
        };
        let width = doorway.stretch_along(face.edge, at, stroke, grid);
        let face_y = doorway.own(at).y;
        let mut depth = face_y..face_y;
        for fraction in [0.01, 0.5, 0.99] {
            let x = width.start + (width.end - width.start) * fraction;
            let solid = doorway.solid_through(xy(x, face_y), &pieces, face.piece);
            depth = depth.start.min(solid.start)..depth.end.max(solid.end);
        }
        doorway.area = Rect::spanning(xy(width.start, depth.start), xy(width.end, depth.end));
        Some(doorway)
    }

    /// The doorway's extent along a face, in its own x.
    fn stretch_along(&self, face: Segment, at: DVec2, stroke: Segment, grid: f64) -> Range<f64> {
        let from = round_to(self.own(stroke.start()).x, grid);
        let to = round_to(self.own(stroke.end()).x, grid);
        let least = if runs_along(stroke, face) {
            LEAST_WIDTH
        } else {
            USUAL_WIDTH
        };
        if (to - from).abs() >= least {
            return from.min(to)..from.max(to);
        }
        let mut start = round_to(self.own(at).x - USUAL_WIDTH / 2.0, grid);
        let earliest = self.own(face.start()).x;
        let latest = self.own(face.end()).x - USUAL_WIDTH;
        if earliest <= latest {
            start = start.clamp(earliest, latest);
        }
        start..start + USUAL_WIDTH
    }

    /// How far solid wall goes each way from a place on a face, in the doorway's own y.
    fn solid_through(&self, own: DVec2, pieces: &[Vec<Segment>], chosen: usize) -> Range<f64> {
        let mut solid = own.y..own.y;
        let mut layers = Vec::new();
        for (index, edges) in pieces.iter().enumerate() {
            let mut stretches = self.stretches_inside(edges, own.x);
            if index == chosen {
                // A curved face falls away from the place, on its inner side.
                stretches.retain(|stretch| {
                    stretch.end > own.y && stretch.start < own.y + THICKEST_LAYER
                });
                if let Some(first) = stretches.first() {
                    solid = own.y.min(first.start)..first.end;
                }
            } else {
                stretches.retain(|stretch| stretch.end - stretch.start <= THICKEST_LAYER);
                layers.extend(stretches);
            }
        }
        let own_wall = solid.clone();
        for layer in layers {
            if layer.start <= own_wall.end + TOUCHING && own_wall.start <= layer.end + TOUCHING {
                solid = solid.start.min(layer.start)..solid.end.max(layer.end);
            }
        }
        solid
    }

    /// Where the line at its own `x` is inside a piece, in order.
    fn stretches_inside(&self, edges: &[Segment], x: f64) -> Vec<Range<f64>> {
        let mut crossings = Vec::new();
        for edge in edges {
            let from = self.own(edge.start());
            let to = self.own(edge.end());
            if (from.x < x) != (to.x < x) {
                crossings.push(from.lerp(to, (x - from.x) / (to.x - from.x)).y);
            }
        }
        crossings.sort_by(f64::total_cmp);
        let pairs = crossings.chunks_exact(2);
        pairs.map(|pair| pair[0]..pair[1]).collect()
    }
}

/// Anticlockwise.
pub(super) fn corners_of(piece: &Shape) -> Vec<DVec2> {
    match Form::of(piece) {
        Some(Form::Disc { center, radius }) => {
            // Half a side round, so that it has a face toward each axis.
            let angle = |index| deg((f64::from(index) + 0.5) * 360.0 / f64::from(CIRCLE_SIDES));
            let corner = |index| center + angle(index).direction() * radius;
            (0..CIRCLE_SIDES).map(corner).collect()
        }
        Some(form) => form.edges().map(|edge| edge.start()).collect(),
        None => Vec::new(),
    }
}

fn edges_of(piece: &Shape) -> Vec<Segment> {
    let corners = corners_of(piece);
    let edge =
        |index: usize| Segment::between(corners[index], corners[(index + 1) % corners.len()]);
    (0..corners.len()).map(edge).collect()
}

/// All but the narrow ends of four-sided pieces.
fn faces_of(pieces: &[Vec<Segment>]) -> Vec<Face> {
    let mut faces = Vec::new();
    for (piece, edges) in pieces.iter().enumerate() {
        for (index, &edge) in edges.iter().enumerate() {
            let next = edges[(index + 1) % edges.len()];
            if edges.len() != 4 || edge.vector().length() * 2.0 > next.vector().length() {
                faces.push(Face { edge, piece });
            }
        }
    }
    faces
}

/// With the place on it: a face that the stroke runs along, or else crosses, or else is near.
fn face_meant(stroke: Segment, faces: &[Face], reach: f64) -> Option<(Face, DVec2)> {
    let middle = stroke.at(0.5);
    let mut alongside = Vec::new();
    let mut crossed = Vec::new();
    let mut near = Vec::new();
    for &face in faces {
        if let Some(at) = face.edge.crossing(&stroke, 0.0) {
            crossed.push((face, at));
        }
        let at = face.edge.nearest(middle);
        if at.distance(middle) <= reach {
            near.push((face, at));
            if runs_along(stroke, face.edge) {
                alongside.push((face, at));
            }
        }
    }
    let best = [alongside, crossed, near]
        .into_iter()
        .find(|found| !found.is_empty())?;
    best.into_iter()
        .min_by(|(_, a), (_, b)| a.distance(middle).total_cmp(&b.distance(middle)))
}

fn runs_along(stroke: Segment, face: Segment) -> bool {
    let direction = stroke.vector().normalize_or_zero();
    direction.dot(face.vector().normalize_or_zero()).abs() > ALONG
}
