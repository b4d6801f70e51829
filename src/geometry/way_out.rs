//! Which way, and how far, to move one shape out of another that it hits.

use super::form::Form;
use super::hit::meeting;
use super::nearest::Nearest;
use super::shapes::{Boxes, Outline, Shape};
use super::working::Silent;
use glam::DVec2;

/// A move of the second shape, away from the first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Push {
    /// A unit vector.
    pub direction: DVec2,
    pub distance: f64,
}

impl Push {
    const NONE: Self = Self {
        direction: DVec2::X,
        distance: 0.0,
    };

    /// The push that takes a point from inside a shape to its nearest boundary.
    fn to_boundary(nearest: Nearest) -> Self {
        Self {
            direction: nearest.outward,
            distance: -nearest.distance,
        }
    }

    /// The same push, given to the other shape.
    fn flipped(self) -> Self {
        Self {
            direction: -self.direction,
            distance: self.distance,
        }
    }
}

/// How `b` leaves `a`, given a point in both. For convex solids it is the shortest way out. For
/// others it leaves the nearest face, and may not be enough.
pub(super) fn way_out(a: &Shape, b: &Shape, point: DVec2) -> Push {
    match (Form::of(a), Form::of(b)) {
        (Some(a), Some(b)) => out_of_form(&a, &b, point),
        (None, _) => out_of_compound(a, b, point),
        (_, None) => out_of_compound(b, a, point).flipped(),
    }
}

/// Out of a shape that has no [`Form`].
fn out_of_compound(compound: &Shape, other: &Shape, point: DVec2) -> Push {
    match compound {
        Shape::Sector(sector) => Push {
            direction: (point - sector.apex()).normalize_or(sector.facing().direction()),
            distance: 0.0,
        },
        Shape::Boxes(boxes) => out_of_boxes(boxes, other),
        Shape::Outline(outline) => out_of_outline(outline, other, point),
        _ => Push::NONE,
    }
}

/// Out of the box that it is deepest in.
fn out_of_boxes(boxes: &Boxes, other: &Shape) -> Push {
    let pushes = boxes.parts().filter_map(|part| {
        let point = meeting(&part, other, &mut Silent)?;
        Some(way_out(&part, other, point))
    });
    let longest = pushes.max_by(|a, b| a.distance.total_cmp(&b.distance));
    longest.unwrap_or(Push::NONE)
}

/// To the side of the band that the other shape's middle is on.
fn out_of_outline(outline: &Outline, other: &Shape, point: DVec2) -> Push {
    let followed = outline.shape();
    let Some(boundary) = Form::of(&followed) else {
        return Push::NONE;
    };
    let side = boundary.nearest(other.bounds().center()).distance.signum();
    let nearest = boundary.nearest(point);
    Push {
        direction: nearest.outward * side,
        distance: (outline.width() / 2.0 - nearest.distance * side).max(0.0),
    }
}

fn out_of_form(a: &Form, b: &Form, point: DVec2) -> Push {
    if let Form::Disc { center, radius } = *b {
        let nearest = a.nearest(center);
        return Push {
            direction: nearest.outward,
            distance: radius - nearest.distance,
        };
    }
    if matches!(a, Form::Disc { .. }) {
        out_of_form(b, a, point).flipped()
    } else if !a.is_convex() {
        out_of_concave(a, b, point)
    } else if b.is_convex() {
        shallowest_axis(a, b)
    } else {
        out_of_concave(b, a, point).flipped()
    }
}

fn out_of_concave(concave: &Form, other: &Form, point: DVec2) -> Push {
    if let Some(nearest) = deepest_corner(other, concave) {
        return Push::to_boundary(nearest);
    }
    if let Some(nearest) = deepest_corner(concave, other) {
        return Push::to_boundary(nearest).flipped();
    }
    // They cross with no corner inside, so clear the face nearest to where they do.
    let face = concave.nearest(point);
    let behind = Projection::of(other, face.outward).low;
    Push {
        direction: face.outward,
        distance: (face.point.dot(face.outward) - behind).max(0.0),
    }
}

/// The boundary of `container` that is nearest to the corner of `form` deepest inside it.
fn deepest_corner(form: &Form, container: &Form) -> Option<Nearest> {
    let mut deepest = None;
    let mut least_distance = 0.0;
    for edge in form.edges() {
        let nearest = container.nearest(edge.start());
        if nearest.distance < least_distance {
            least_distance = nearest.distance;
            deepest = Some(nearest);
        }
    }
    deepest
}

/// The separating-axis test: convex shapes part soonest along the normal of one of their edges.
fn shallowest_axis(a: &Form, b: &Form) -> Push {
    let mut shortest = Push {
        direction: DVec2::X,
        distance: f64::INFINITY,
    };
    for edge in a.edges().chain(b.edges()) {
        let axis = edge.normal();
        let a_covers = Projection::of(a, axis);
        let b_covers = Projection::of(b, axis);
        let forward = Push {
            direction: axis,
            distance: a_covers.high - b_covers.low,
        };
        let backward = Push {
            direction: -axis,
            distance: b_covers.high - a_covers.low,
        };
        for push in [forward, backward] {
            if push.distance.total_cmp(&shortest.distance).is_lt() {
                shortest = push;
            }
        }
    }
    shortest
}

/// The stretch of an axis that a form's corners cover.
struct Projection {
    low: f64,
    high: f64,
}

impl Projection {
    fn of(form: &Form, axis: DVec2) -> Self {
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for index in 0..form.corner_count() {
            let along = form.corner(index).dot(axis);
            low = low.min(along);
            high = high.max(along);
        }
        Self { low, high }
    }
}
