//! What one shape hides from an eye.

use super::bearing::TURN;
use super::occluder::{Curve, Line, Occluder, Ring};
use crate::geometry::{DVec2, Form, Segment};

/// An eye inside a wall sees nothing.
const ALL_DARK: Occluder = Occluder {
    curve: Curve::Dark,
    from: 0.0,
    to: TURN,
    near: 0.0,
    far: 0.0,
};

/// Hands over the occluders that `form` puts before `eye`, measured from the eye.
pub(super) fn occluders(form: &Form, eye: DVec2, slack: f64, mut add: impl FnMut(Occluder)) {
    let from_eye = |edge: Segment| Segment::between(edge.start() - eye, edge.end() - eye);
    match *form {
        Form::Disc { center, radius } => {
            if let Some(occluder) = of_disc(center - eye, radius, slack) {
                add(occluder);
            }
        }
        Form::Line(line) => {
            let line = from_eye(line);
            let reversed = Segment::between(line.end(), line.start());
            for side in [line, reversed] {
                if let Some(occluder) = of_face(side, slack) {
                    add(occluder);
                }
            }
        }
        Form::Ring(ring) => {
            let is_close = ring.bounds().grown(slack).covers(eye);
            if is_close && form.nearest(eye).distance < -slack {
                add(ALL_DARK);
                return;
            }
            for index in 0..ring.len() {
                let edge = from_eye(ring.edge(index));
                let occluder = if is_close && edge.distance(DVec2::ZERO) <= slack {
                    of_edge_under_eye(edge, ring.edge((index + 1) % ring.len()), slack)
                } else {
                    of_face(edge, slack)
                };
                if let Some(occluder) = occluder {
                    add(occluder);
                }
            }
        }
    }
}

fn of_disc(center: DVec2, radius: f64, slack: f64) -> Option<Occluder> {
    let apart = center.length();
    if apart > radius + slack {
        let tangent = ((apart - radius) * (apart + radius)).sqrt();
        let first = center.rotate(DVec2::new(tangent, -radius));
        let last = center.rotate(DVec2::new(tangent, radius));
        let curve = Curve::Pillar(Ring { center, radius });
        Some(Occluder::between(
            curve,
            first,
            last,
            apart - radius,
            tangent,
        ))
    } else if radius <= slack {
        None
    } else if apart < radius - slack {
        Some(ALL_DARK)
    } else {
        Some(dark(-center.perp(), center.perp()))
    }
}

/// An edge whose outside faces the eye. One in line with the eye hides nothing.
fn of_face(edge: Segment, slack: f64) -> Option<Occluder> {
    if edge.start().perp_dot(edge.end()) >= 0.0 {
        return None;
    }
    let normal = -edge.normal();
    let distance = normal.dot(edge.start());
    let near = edge.distance(DVec2::ZERO);
    if near <= slack || distance <= 0.0 {
        return None;
    }
    let far = edge.start().length().max(edge.end().length());
    let curve = Curve::Line(Line { normal, distance });
    Some(Occluder::between(
        curve,
        edge.end(),
        edge.start(),
        near,
        far,
    ))
}

fn of_edge_under_eye(edge: Segment, next_edge: Segment, slack: f64) -> Option<Occluder> {
    if edge.end().length() <= slack {
        // On a corner, the wall fills the angle between the two edges.
        Some(dark(next_edge.vector(), -edge.vector()))
    } else if edge.start().length() > slack {
        Some(dark(edge.vector(), -edge.vector()))
    } else {
        // The edge before this one has that corner.
        None
    }
}

fn dark(first: DVec2, last: DVec2) -> Occluder {
    Occluder::between(Curve::Dark, first, last, 0.0, 0.0)
}
