//! Where two shapes hit, which way, and how deep.

use super::hit::meeting;
use super::{Angle, DVec2, Form, Segment, Shape, Silent, hits};

/// How two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A point that lies in both.
    pub point: DVec2,
    /// The unit vector along which the second shape leaves the first. For a concave shape it is
    /// the way out of the nearest face; for a sector, the way from its apex.
    pub normal: DVec2,
    /// How far along the normal ends the hit, which is the shortest move that does. `None` unless
    /// both are convex solids: points, segments, circles, rects or convex polygons.
    pub depth: Option<f64>,
}

/// How `a` and `b` overlap, or `None` exactly when [`hits`](super::hits) says that they miss.
pub fn contact(a: &Shape, b: &Shape) -> Option<Contact> {
    let point = meeting(a, b, &mut Silent)?;
    let (normal, push) = way_out(a, b, point);
    Some(Contact {
        point,
        normal,
        depth: (is_convex(a) && is_convex(b)).then_some(push),
    })
}

impl Contact {
    /// The direction and distance of a short move of `b` that ends its hit with `a`, if they hit.
    pub(crate) fn escape(a: &Shape, b: &Shape) -> Option<(DVec2, f64)> {
        let (normal, push) = way_out(a, b, meeting(a, b, &mut Silent)?);
        let is_clear = |&(way, distance): &(DVec2, f64)| !hits(a, &b.moved(way * distance));
        if (is_convex(a) && is_convex(b)) || is_clear(&(normal, push)) {
            return Some((normal, push));
        }
        // In a concave shape, leaving one face can mean entering another. So look further and
        // further out, all round; a move as long as both shapes always clears them.
        let span = (a.bounds().size() + b.bounds().size()).length();
        let distances = std::iter::successors(Some(push.max(span / 4096.0)), |distance| {
            Some(distance * 1.25)
        });
        let ways = (0..8).map(|eighth| {
            Angle::from_degrees(f64::from(eighth) * 45.0)
                .direction()
                .rotate(normal)
        });
        let mut moves = distances
            .take(40)
            .flat_map(|distance| ways.clone().map(move |way| (way, distance)));
        Some(moves.find(is_clear).unwrap_or((normal, push)))
    }
}

fn is_convex(shape: &Shape) -> bool {
    Form::of(shape).is_some_and(|form| form.is_convex())
}

fn way_out(a: &Shape, b: &Shape, point: DVec2) -> (DVec2, f64) {
    match (Form::of(a), Form::of(b)) {
        (Some(a), Some(b)) => out_of_form(&a, &b, point),
        (None, _) => out_of_compound(a, b, point),
        (_, None) => flipped(out_of_compound(b, a, point)),
    }
}

fn flipped((normal, push): (DVec2, f64)) -> (DVec2, f64) {
    (-normal, push)
}

fn out_of_compound(compound: &Shape, other: &Shape, point: DVec2) -> (DVec2, f64) {
    let found = match compound {
        Shape::Sector(sector) => Some((
            (point - sector.apex()).normalize_or(sector.facing().direction()),
            0.0,
        )),
        Shape::Boxes(boxes) => boxes
            .parts()
            .filter_map(|part| Some(way_out(&part, other, meeting(&part, other, &mut Silent)?)))
            .max_by(|a, b| a.1.total_cmp(&b.1)),
        Shape::Outline(band) => Form::of(&band.shape()).map(|form| {
            let side = form.nearest(other.bounds().center()).distance.signum();
            let nearest = form.nearest(point);
            (
                nearest.outward * side,
                (band.width() / 2.0 - nearest.distance * side).max(0.0),
            )
        }),
        _ => None,
    };
    found.unwrap_or((DVec2::X, 0.0))
}

fn out_of_form(a: &Form, b: &Form, point: DVec2) -> (DVec2, f64) {
    match (a, b) {
        (_, &Form::Disc { center, radius }) => {
            let nearest = a.nearest(center);
            (nearest.outward, radius - nearest.distance)
        }
        (Form::Disc { .. }, _) => flipped(out_of_form(b, a, point)),
        _ if a.is_convex() && b.is_convex() => shallowest_axis(a, b),
        _ if a.is_convex() => flipped(out_of_form(b, a, point)),
        _ => {
            let inside_a = b
                .edges()
                .map(|edge| edge.start())
                .map(|corner| a.nearest(corner));
            let deepest = inside_a
                .filter(|nearest| nearest.distance < 0.0)
                .min_by(|x, y| x.distance.total_cmp(&y.distance));
            deepest.map_or_else(
                || poked_by(a, b, point),
                |nearest| (nearest.outward, -nearest.distance),
            )
        }
    }
}

/// The way out for `b` when none of its corners is in `a`: away from the corner of `a` inside it.
fn poked_by(a: &Form, b: &Form, point: DVec2) -> (DVec2, f64) {
    let inside_b = a
        .edges()
        .map(|edge| b.nearest(edge.start()))
        .filter(|nearest| nearest.distance < 0.0);
    match inside_b.min_by(|x, y| x.distance.total_cmp(&y.distance)) {
        Some(nearest) => (-nearest.outward, -nearest.distance),
        None => {
            let face = a.nearest(point);
            (
                face.outward,
                (face.point.dot(face.outward) - shadow(b, face.outward).0).max(0.0),
            )
        }
    }
}

/// The separating-axis test: convex shapes part soonest along the normal of one of their edges.
fn shallowest_axis(a: &Form, b: &Form) -> (DVec2, f64) {
    let pushes = a.edges().chain(b.edges()).flat_map(|edge: Segment| {
        let axis = edge.normal();
        let ((a_low, a_high), (b_low, b_high)) = (shadow(a, axis), shadow(b, axis));
        [(axis, a_high - b_low), (-axis, b_high - a_low)]
    });
    pushes
        .min_by(|x, y| x.1.total_cmp(&y.1))
        .unwrap_or((DVec2::X, 0.0))
}

/// The stretch of an axis that a form's corners cover.
fn shadow(form: &Form, axis: DVec2) -> (f64, f64) {
    let along = form
        .edges()
        .flat_map(|edge| [edge.start().dot(axis), edge.end().dot(axis)]);
    along.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), at| {
        (low.min(at), high.max(at))
    })
}
