//! The nearest point of a boundary.

use super::shapes::Segment;
use glam::DVec2;

/// The part of a boundary that is nearest to some point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub point: DVec2,
    /// Negative when the point asked about is inside.
    pub distance: f64,
    /// The unit vector out of the shape there.
    pub outward: DVec2,
}

impl Nearest {
    pub(super) fn on_circle(center: DVec2, radius: f64, to: DVec2) -> Self {
        let outward = (to - center).normalize_or(DVec2::X);
        Self {
            point: center + outward * radius,
            distance: to.distance(center) - radius,
            outward,
        }
    }

    /// For a point outside the shape that has this edge.
    pub(super) fn on_edge(edge: Segment, to: DVec2) -> Self {
        let fraction = edge.fraction_of(to);
        let point = edge.at(fraction.clamp(0.0, 1.0));
        Self {
            point,
            distance: point.distance(to),
            outward: outward_at(edge, fraction, to - point),
        }
    }

    /// For a point inside the shape that has this edge.
    pub(super) fn on_edge_from_inside(edge: Segment, to: DVec2) -> Self {
        let fraction = edge.fraction_of(to);
        let point = edge.at(fraction.clamp(0.0, 1.0));
        Self {
            point,
            distance: -point.distance(to),
            outward: outward_at(edge, fraction, point - to),
        }
    }
}

/// `away` as a unit vector. Along a face, the face's own normal is exact where a tiny difference of
/// two points is not.
fn outward_at(edge: Segment, fraction: f64, away: DVec2) -> DVec2 {
    let normal = edge.normal();
    if !(0.0..=1.0).contains(&fraction) {
        away.normalize_or(normal)
    } else if away.dot(normal) < 0.0 {
        -normal
    } else {
        normal
    }
}
