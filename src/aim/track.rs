//! The lines along which a camera can stand: a rail, a wall's outline or the floor's edge.

use crate::geometry::{Angle, DVec2, Form, Segment, Shape, round_to};
use crate::level::Level;
use std::f64::consts::TAU;

/// Places are rounded to thousandths, which is well within a camera's reach for a wall's face.
const PLACES_A_UNIT: f64 = 1000.0;
/// Stops are no nearer together than this share of their spacing, however many corners there are.
const CLOSEST_STOPS: f64 = 0.15;

/// A place on one is given by its distance along it.
pub enum Track {
    Rail(Segment),
    Circle {
        center: DVec2,
        radius: f64,
    },
    /// Each edge, after its distance from the first corner.
    Outline {
        edges: Vec<(f64, Segment)>,
        length: f64,
    },
}

impl Track {
    /// The floor's edge, and the outline of each wall that would bear a camera: not glass, or a bush.
    pub fn walls_of(level: &Level) -> Vec<Self> {
        let mut tracks = Vec::from_iter(Self::round(&level.floor().area.into()));
        for wall in &level.walls {
            if wall.material.blocks_sight() && wall.material.blocks_bodies() {
                tracks.extend(wall.pieces().iter().filter_map(Self::round));
            }
        }
        tracks
    }

    fn round(shape: &Shape) -> Option<Self> {
        let form = Form::of(shape)?;
        if let Form::Disc { center, radius } = form {
            return (radius > 0.0).then_some(Self::Circle { center, radius });
        }
        let mut edges = Vec::new();
        let mut length = 0.0;
        for edge in form.edges() {
            edges.push((length, edge));
            length += edge.vector().length();
        }
        (length > 0.0).then_some(Self::Outline { edges, length })
    }

    pub fn length(&self) -> f64 {
        match self {
            Self::Rail(rail) => rail.vector().length(),
            Self::Circle { radius, .. } => TAU * radius,
            Self::Outline { length, .. } => *length,
        }
    }

    /// As it would be typed. A rail stops at its ends, and the others go round.
    pub fn place(&self, along: f64) -> DVec2 {
        let at = match self {
            Self::Rail(rail) => point_along(rail, along),
            Self::Circle { center, radius } => {
                *center + Angle::from_radians(along / radius).direction() * *radius
            }
            Self::Outline { edges, length } => {
                let along = along.rem_euclid(*length);
                let begun = edges.partition_point(|(start, _)| *start <= along);
                let (start, edge) = &edges[begun - 1];
                point_along(edge, along - start)
            }
        };
        at.map(|value| round_to(value, PLACES_A_UNIT))
    }

    /// Distances along it that are at most `spacing` apart, and take in its ends and corners.
    pub fn stops(&self, spacing: f64) -> Vec<f64> {
        let mut stops = Vec::new();
        match self {
            Self::Rail(_) => {
                stops.extend(evenly(0.0, self.length(), spacing));
                stops.push(self.length());
            }
            Self::Circle { radius, .. } => {
                stops.extend(evenly(0.0, self.length(), spacing.min(*radius)));
            }
            Self::Outline { edges, .. } => {
                for (start, edge) in edges {
                    stops.extend(evenly(*start, edge.vector().length(), spacing));
                }
                stops.dedup_by(|next, kept| *next - *kept < spacing * CLOSEST_STOPS);
            }
        }
        stops
    }
}

fn point_along(line: &Segment, distance: f64) -> DVec2 {
    let vector = line.vector();
    line.start() + vector.normalize_or_zero() * distance.clamp(0.0, vector.length())
}

/// Leaves out the far end.
fn evenly(start: f64, length: f64, spacing: f64) -> impl Iterator<Item = f64> {
    let count = (length / spacing).ceil();
    (0..count as u32).map(move |index| start + length * f64::from(index) / count)
}
