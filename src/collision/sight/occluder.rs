//! A curve at which light ends, seen from an eye at the origin.

use super::bearing;
use crate::geometry::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Curve {
    /// At the eye itself, which is on or in a wall.
    Dark,
    /// The cone's own arc, at this range.
    Arc(f64),
    Line(Line),
    /// The near side of a circle.
    Pillar(Ring),
}

/// The points `p` with `normal · p = distance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Line {
    pub normal: DVec2,
    pub distance: f64,
}

/// A circle's rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ring {
    pub center: DVec2,
    pub radius: f64,
}

/// A curve over a span of bearings, no part of it nearer than `near` or farther than `far`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Occluder {
    pub curve: Curve,
    pub from: f64,
    pub to: f64,
    pub near: f64,
    pub far: f64,
}

impl Occluder {
    /// `first` to `last` anticlockwise.
    pub fn between(curve: Curve, first: DVec2, last: DVec2, near: f64, far: f64) -> Self {
        let from = bearing::of(first);
        let mut to = bearing::from(from, bearing::of(last));
        // Only darkness spans over a half turn; for the rest, that is an edge-on rounding.
        if curve != Curve::Dark && to - from > 3.0 {
            to = from;
        }
        Self {
            curve,
            from,
            to,
            near,
            far,
        }
    }

    /// How far light gets along a bearing.
    pub fn reach(&self, bearing: f64) -> f64 {
        self.reach_along(bearing::direction(bearing))
    }

    pub fn reach_along(&self, direction: DVec2) -> f64 {
        let reach = match self.curve {
            Curve::Dark => 0.0,
            Curve::Arc(range) => range,
            Curve::Line(line) => line.distance / line.normal.dot(direction).max(0.0),
            Curve::Pillar(Ring { center, radius }) => {
                let aside = center.perp_dot(direction);
                let half_chord = ((radius - aside) * (radius + aside)).max(0.0).sqrt();
                center.dot(direction) - half_chord
            }
        };
        // A line seen nearly edge-on can round to anywhere along itself.
        reach.min(self.far).max(self.near)
    }

    pub fn point(&self, bearing: f64) -> DVec2 {
        let direction = bearing::direction(bearing);
        direction * self.reach_along(direction)
    }

    /// Whether a point in this span is in front of the curve, or on it.
    pub fn is_behind(&self, point: DVec2, slack: f64) -> bool {
        let distance = point.length();
        if distance > self.far + slack {
            return false;
        }
        match self.curve {
            Curve::Dark | Curve::Arc(_) => true,
            Curve::Line(line) => line.normal.dot(point) <= line.distance + slack,
            Curve::Pillar(Ring { center, radius }) => {
                let is_outside = point.distance(center) >= radius - slack;
                is_outside && (center - point).dot(point) >= -slack * distance
            }
        }
    }

    /// Whether any of a circle is in front of the curve, if the ray that passes nearest to it
    /// settles that. `bearing` is its centre's, and the eye must be well outside it.
    pub fn lights_by_one_ray(&self, center: DVec2, radius: f64, bearing: f64) -> Option<bool> {
        if (self.from..=self.to).contains(&bearing) && self.is_behind(center, 0.0) {
            return Some(true);
        }
        if self.hides(center, radius) {
            return Some(false);
        }
        let ray = bearing::direction(bearing.max(self.from).min(self.to));
        if ray.perp_dot(center).abs() > radius * (1.0 + 1e-9) {
            return Some(false);
        }
        let nearest = ray * ray.dot(center).min(self.reach_along(ray));
        (nearest.distance_squared(center) <= radius * radius).then_some(true)
    }

    /// A quick test of whether all of a circle is behind the curve. It may miss one that is.
    fn hides(&self, center: DVec2, radius: f64) -> bool {
        if let Curve::Line(line) = self.curve
            && line.normal.dot(center) - radius > line.distance
        {
            return true;
        }
        center.length_squared() > (self.far + radius).powi(2)
    }

    /// Cuts `from..to` wherever the two curves cross, so that in each part one is always nearer.
    pub fn parts(
        &self,
        other: &Self,
        from: f64,
        to: f64,
    ) -> impl Iterator<Item = (f64, f64)> + use<> {
        let [a, b] = match crossings(self.curve, other.curve) {
            Some(points) => points.map(|point| bearing::from(from, bearing::of(point)).min(to)),
            None => [to; 2],
        };
        let first = a.min(b);
        let second = a.max(b);
        [(from, first), (first, second), (second, to)]
            .into_iter()
            .filter(|(from, to)| from < to)
    }
}

impl Curve {
    fn ring(self) -> Option<Ring> {
        match self {
            Self::Arc(radius) => Some(Ring {
                center: DVec2::ZERO,
                radius,
            }),
            Self::Pillar(ring) => Some(ring),
            Self::Dark | Self::Line(_) => None,
        }
    }
}

/// Where two whole curves cross or touch.
fn crossings(a: Curve, b: Curve) -> Option<[DVec2; 2]> {
    match (a, b) {
        (Curve::Line(a), Curve::Line(b)) => {
            let scaled = a.normal.perp() * b.distance - b.normal.perp() * a.distance;
            let point = scaled / a.normal.perp_dot(b.normal);
            point.is_finite().then_some([point; 2])
        }
        (Curve::Line(line), round) | (round, Curve::Line(line)) => {
            line_across_ring(line, round.ring()?)
        }
        _ => line_across_ring(radical_line(a.ring()?, b.ring()?)?, a.ring()?),
    }
}

/// The line through the points where two circles cross.
fn radical_line(a: Ring, b: Ring) -> Option<Line> {
    let normal = (b.center - a.center).try_normalize()?;
    let apart = a.center.distance(b.center);
    let along = (apart * apart + (a.radius - b.radius) * (a.radius + b.radius)) / (2.0 * apart);
    Some(Line {
        normal,
        distance: normal.dot(a.center) + along,
    })
}

fn line_across_ring(line: Line, Ring { center, radius }: Ring) -> Option<[DVec2; 2]> {
    let aside = line.distance - line.normal.dot(center);
    let half_chord = ((radius - aside) * (radius + aside)).sqrt();
    if half_chord.is_nan() {
        return None;
    }
    let foot = center + line.normal * aside;
    let along = line.normal.perp() * half_chord;
    Some([foot - along, foot + along])
}
