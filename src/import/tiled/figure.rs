//! The shape of an object, and moving it from one space to another.

use super::model::{Object, Point};
use crate::geometry::{DVec2, Rect, deg, xy};
use glam::DAffine2;

/// Of each of a capsule's round ends.
const CAPSULE_END_SIDES: u32 = 16;

#[derive(Clone, Debug)]
pub enum Figure {
    Point(DVec2),
    Line(Vec<DVec2>),
    Polygon(Vec<DVec2>),
    /// What this makes of a circle of radius 1 round the origin.
    Ellipse(DAffine2),
}

impl Figure {
    pub fn rect(size: DVec2) -> Self {
        Self::Polygon(Rect::spanning(DVec2::ZERO, size).corners().to_vec())
    }

    /// Of an object that is not a tile, where it lies in its layer.
    pub fn of(object: &Object) -> Self {
        let places = |points: &[Point]| points.iter().copied().map(DVec2::from).collect();
        let size = object.size();
        let figure = if let Some(points) = &object.polygon {
            Self::Polygon(places(points))
        } else if let Some(points) = &object.polyline {
            Self::Line(places(points))
        } else if object.point || size == DVec2::ZERO {
            Self::Point(DVec2::ZERO)
        } else if object.ellipse {
            let half = size / 2.0;
            Self::Ellipse(DAffine2::from_translation(half) * DAffine2::from_scale(half))
        } else if object.capsule {
            Self::capsule(size)
        } else {
            Self::rect(size)
        };
        figure.transformed(placement(object))
    }

    fn capsule(size: DVec2) -> Self {
        let radius = size.min_element() / 2.0;
        let to_end = size / 2.0 - radius;
        let first_degrees = if size.x > size.y { -90.0 } else { 0.0 };
        let mut corners = Vec::new();
        for side in [1.0, -1.0] {
            for step in 0..=CAPSULE_END_SIDES {
                let degrees =
                    first_degrees + 180.0 * f64::from(step) / f64::from(CAPSULE_END_SIDES);
                corners.push(size / 2.0 + side * (to_end + deg(degrees).direction() * radius));
            }
        }
        Self::Polygon(corners)
    }

    pub fn transformed(&self, transform: DAffine2) -> Self {
        let moved = |points: &[DVec2]| {
            points
                .iter()
                .map(|at| transform.transform_point2(*at))
                .collect()
        };
        match self {
            Self::Point(at) => Self::Point(transform.transform_point2(*at)),
            Self::Line(points) => Self::Line(moved(points)),
            Self::Polygon(corners) => Self::Polygon(moved(corners)),
            Self::Ellipse(ellipse) => Self::Ellipse(transform * *ellipse),
        }
    }

    /// A box that holds it, and has the same middle.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Point(at) => Rect::spanning(*at, *at),
            Self::Line(points) | Self::Polygon(points) => Rect::holding(points.iter().copied()),
            Self::Ellipse(ellipse) => {
                let axes = ellipse.matrix2;
                let half = xy(axes.row(0).length(), axes.row(1).length());
                Rect::around(ellipse.translation, 2.0 * half)
            }
        }
    }
}

/// From an object's own space to its layer's.
pub fn placement(object: &Object) -> DAffine2 {
    let along = deg(object.rotation.unwrap_or(0.0)).direction();
    DAffine2::from_cols(along, along.perp(), xy(object.x, object.y))
}
