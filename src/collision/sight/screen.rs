//! What one shape hides, seen from an eye at the origin.

use super::bearing;
use crate::geometry::{DVec2, Form, Segment};

/// The curve at which light ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Curve {
    /// At the eye itself, which is on or in a wall.
    Dark,
    /// The cone's own arc, at this range.
    Arc(f64),
    /// The line of points `p` with `normal · p = distance`.
    Line { normal: DVec2, distance: f64 },
    /// The near side of a circle.
    Pillar { center: DVec2, radius: f64 },
}

/// A curve over a span of bearings, no part of it nearer than `near` or farther than `far`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Screen {
    pub curve: Curve,
    pub from: f64,
    pub to: f64,
    pub near: f64,
    pub far: f64,
}

impl Screen {
    /// `first` to `last` anticlockwise.
    fn between(curve: Curve, first: DVec2, last: DVec2, near: f64, far: f64) -> Self {
        let from = bearing::of(first);
        let to = bearing::from(from, bearing::of(last));
        // Only darkness spans over a half turn; for the rest, that is an edge-on rounding.
        let to = if curve != Curve::Dark && to - from > 3.0 {
            from
        } else {
            to
        };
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
            Curve::Line { normal, distance } => distance / normal.dot(direction).max(0.0),
            Curve::Pillar { center, radius } => {
                let aside = center.perp_dot(direction);
                center.dot(direction) - ((radius - aside) * (radius + aside)).max(0.0).sqrt()
            }
        };
        // A line seen nearly edge-on can round to anywhere along itself.
        reach.min(self.far).max(self.near)
    }

    pub fn point(&self, bearing: f64) -> DVec2 {
        let direction = bearing::direction(bearing);
        direction * self.reach_along(direction)
    }

    /// Whether a point in this screen's span is in front of the curve, or on it.
    pub fn fronts(&self, point: DVec2, slack: f64) -> bool {
        let distance = point.length();
        distance <= self.far + slack
            && match self.curve {
                Curve::Dark | Curve::Arc(_) => true,
                Curve::Line { normal, distance } => normal.dot(point) <= distance + slack,
                Curve::Pillar { center, radius } => {
                    point.distance(center) >= radius - slack
                        && (center - point).dot(point) >= -slack * distance
                }
            }
    }

    /// Cuts `from..to` wherever the two curves cross, so that in each part one is always nearer.
    pub fn parts(
        &self,
        other: &Self,
        from: f64,
        to: f64,
    ) -> impl Iterator<Item = (f64, f64)> + use<> {
        let cut = |point: DVec2| {
            Some(bearing::from(from, bearing::of(point)))
                .filter(|at| *at < to)
                .unwrap_or(to)
        };
        let [first, second] =
            crossings(self.curve, other.curve).map_or([to; 2], |points| points.map(cut));
        let (first, second) = (first.min(second), first.max(second));
        [(from, first), (first, second), (second, to)]
            .into_iter()
            .filter(|(from, to)| from < to)
    }
}

/// Where two whole curves cross or touch.
fn crossings(a: Curve, b: Curve) -> Option<[DVec2; 2]> {
    let circle = |curve| match curve {
        Curve::Arc(range) => Some((DVec2::ZERO, range)),
        Curve::Pillar { center, radius } => Some((center, radius)),
        Curve::Dark | Curve::Line { .. } => None,
    };
    let (normal, distance, (center, radius)) = match (a, b) {
        (
            Curve::Line {
                normal: n,
                distance: d,
            },
            Curve::Line {
                normal: m,
                distance: e,
            },
        ) => {
            let point = (n.perp() * e - m.perp() * d) / n.perp_dot(m);
            return point.is_finite().then_some([point; 2]);
        }
        (Curve::Line { normal, distance }, round) | (round, Curve::Line { normal, distance }) => {
            (normal, distance, circle(round)?)
        }
        _ => {
            // Two circles cross where one of them meets their radical line.
            let ((center, radius), (other, other_radius)) = (circle(a)?, circle(b)?);
            let (normal, apart) = ((other - center).try_normalize()?, center.distance(other));
            let along =
                (apart * apart + (radius - other_radius) * (radius + other_radius)) / (2.0 * apart);
            (normal, normal.dot(center) + along, (center, radius))
        }
    };
    let aside = distance - normal.dot(center);
    let half_chord = ((radius - aside) * (radius + aside)).sqrt();
    let foot = center + normal * aside;
    (half_chord >= 0.0).then(|| {
        [
            foot - normal.perp() * half_chord,
            foot + normal.perp() * half_chord,
        ]
    })
}

/// Hands over the screens that `form` puts before `eye`.
pub(super) fn cast(form: &Form, eye: DVec2, slack: f64, mut add: impl FnMut(Screen)) {
    let dark = |first, last| Screen::between(Curve::Dark, first, last, 0.0, 0.0);
    let buried = Screen {
        curve: Curve::Dark,
        from: 0.0,
        to: bearing::TURN,
        near: 0.0,
        far: 0.0,
    };
    let from_eye = |edge: Segment| Segment::between(edge.start() - eye, edge.end() - eye);
    match *form {
        Form::Disc { center, radius } => {
            let center = center - eye;
            let apart = center.length();
            if apart > radius + slack {
                let tangent = ((apart - radius) * (apart + radius)).sqrt();
                let [first, last] =
                    [-radius, radius].map(|side| center.rotate(DVec2::new(tangent, side)));
                add(Screen::between(
                    Curve::Pillar { center, radius },
                    first,
                    last,
                    apart - radius,
                    tangent,
                ));
            } else if radius > slack {
                add(if apart < radius - slack {
                    buried
                } else {
                    dark(-center.perp(), center.perp())
                });
            }
        }
        Form::Line(line) => {
            let line = from_eye(line);
            [line, Segment::between(line.end(), line.start())]
                .into_iter()
                .filter_map(|side| face(side, slack))
                .for_each(add);
        }
        Form::Ring(ring) => {
            let close = ring.bounds().grown(slack).covers(eye);
            if close && form.nearest(eye).distance < -slack {
                return add(buried);
            }
            for index in 0..ring.len() {
                let edge = from_eye(ring.edge(index));
                if !close || edge.distance(DVec2::ZERO) > slack {
                    face(edge, slack).into_iter().for_each(&mut add);
                } else if edge.end().length() <= slack {
                    // On a corner, the wall fills the angle between the two edges.
                    add(dark(
                        ring.edge((index + 1) % ring.len()).vector(),
                        -edge.vector(),
                    ));
                } else if edge.start().length() > slack {
                    add(dark(edge.vector(), -edge.vector()));
                }
            }
        }
    }
}

/// The screen of an edge whose outside faces the eye. One in line with the eye hides nothing.
fn face(edge: Segment, slack: f64) -> Option<Screen> {
    if edge.start().perp_dot(edge.end()) >= 0.0 {
        return None;
    }
    let normal = -edge.normal();
    let (distance, far) = (
        normal.dot(edge.start()),
        edge.start().length().max(edge.end().length()),
    );
    let near = edge.distance(DVec2::ZERO);
    (near > slack && distance > 0.0).then(|| {
        Screen::between(
            Curve::Line { normal, distance },
            edge.end(),
            edge.start(),
            near,
            far,
        )
    })
}
