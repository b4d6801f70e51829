//! The lit region, and asking what is in it.

use super::bearing::{self, TURN};
use super::occluder::{Curve, Occluder};
use super::silhouette;
use crate::geometry::{
    Angle, DVec2, Form, Notes, Sector, Shape, Working, explain, hits, size_of_point, slack,
};

/// A few roundings of a bearing.
const BEARING_SLACK: f64 = 4e-15;
/// Spans of bearings that come this close are one.
const JOINED: f64 = 1e-9;

/// The part of a cone that walls leave lit, with its boundary. Light needs some width to pass, so
/// walls that touch leave no crack.
#[derive(Clone, Debug, PartialEq)]
pub struct Lit {
    cone: Sector,
    /// In order of bearing, measured from the apex.
    pieces: Vec<Occluder>,
}

impl Lit {
    pub(super) fn new(cone: Sector, pieces: Vec<Occluder>) -> Self {
        Self { cone, pieces }
    }

    /// The whole cone, as it would be with no walls.
    pub fn cone(&self) -> &Sector {
        &self.cone
    }

    /// A lit point of `body`, if any part of it is lit, however small. It is the body's nearest
    /// point when that is lit. Sectors and outlines are not bodies, and are never seen.
    pub fn sees(&self, body: &Shape) -> Option<DVec2> {
        if let Shape::Boxes(boxes) = body {
            return boxes.boxes().find_map(|part| self.sees(&part));
        }
        let form = Form::of(body)?;
        if self.pieces.is_empty() || !hits(&self.cone.into(), body) {
            return None;
        }
        let eye = self.cone.apex();
        let slack = self.slack_with(body);
        let nearest = form.nearest(eye);
        if nearest.distance <= slack {
            return Some(eye);
        }
        let nearest_of_edges = form.edges().map(|edge| edge.nearest(eye));
        for point in std::iter::once(nearest.point).chain(nearest_of_edges) {
            if self.holds(point - eye, slack) {
                return Some(point);
            }
        }
        let mut best: Option<DVec2> = None;
        self.lit_spans(&form, slack, |_, _, point| {
            if best.is_none_or(|best| point.length_squared() < best.length_squared()) {
                best = Some(point);
            }
        });
        Some(eye + best?)
    }

    /// [`sees`](Self::sees), with the figures of the lit point, or of why there is none.
    pub fn explain(&self, body: &Shape) -> Working {
        let lit_point = self.sees(body);
        let in_cone = match lit_point {
            Some(point) => explain(&self.cone.into(), &Shape::dot(point)),
            None => explain(&self.cone.into(), body),
        };
        let is_seen = lit_point.is_some();
        Working::of(|working| {
            working.say(|| in_cone.to_string());
            if in_cone.is_hit() {
                working.either(is_seen, "no wall between", "but a wall hides all of it");
            }
            is_seen
        })
    }

    /// The region's boundary, anticlockwise from the apex, with curves cut into chords that stray
    /// by no more than `error`. Every point of it can be seen from the apex, so it draws as a fan.
    pub fn outline(&self, error: f64) -> Vec<DVec2> {
        let eye = self.cone.apex();
        let mut points = Vec::new();
        let mut reached = f64::NEG_INFINITY;
        for piece in &self.pieces {
            if piece.from - reached > JOINED {
                points.push(eye);
            }
            reached = piece.to;
            add_chords(piece, eye, error, &mut points);
        }
        points
    }

    /// Visits the spans of directions in which `body` is lit, each from its clockwise end.
    pub(crate) fn bearings_of(&self, body: &Shape, mut visit: impl FnMut(Angle, Angle)) {
        let Some(form) = Form::of(body) else {
            return;
        };
        if self.pieces.is_empty() {
            return;
        }
        let slack = self.slack_with(body);
        if form.nearest(self.cone.apex()).distance <= slack {
            visit(Angle::ZERO, Angle::FULL_TURN);
            return;
        }
        let mut run: Option<(f64, f64)> = None;
        self.lit_spans(&form, slack, |from, to, _| match run {
            Some((start, end)) if (from - end).abs() < JOINED => run = Some((start, to)),
            Some((start, end)) => {
                visit(bearing::angle(start), bearing::angle(end));
                run = Some((from, to));
            }
            None => run = Some((from, to)),
        });
        if let Some((start, end)) = run {
            visit(bearing::angle(start), bearing::angle(end));
        }
    }

    /// Whether any of a circle is lit: [`sees`](Self::sees) without the search for a best point.
    pub(crate) fn reaches(&self, center: DVec2, radius: f64) -> bool {
        let offset = center - self.cone.apex();
        if let Some(is_lit) = self.reaches_by_one_ray(offset, radius) {
            return is_lit;
        }
        if offset.length() <= radius || self.holds(offset, 0.0) {
            return true;
        }
        let mut is_lit = false;
        self.lit_spans(&Form::Disc { center, radius }, 0.0, |_, _, _| is_lit = true);
        is_lit
    }

    /// Tries each piece's ray that passes nearest to a circle, which settles all but those at the
    /// corner of a shadow or close to the apex. `center` is measured from the apex.
    fn reaches_by_one_ray(&self, center: DVec2, radius: f64) -> Option<bool> {
        let squared = center.length_squared();
        if squared <= 2.0 * radius * radius {
            return None;
        }
        // A bearing grows no faster than its angle does, and an angle is less than its tangent.
        let margin = radius / (squared - radius * radius).sqrt() + BEARING_SLACK;
        let mut middle = bearing::of(center) - TURN;
        while middle + margin < self.pieces.first()?.from {
            middle += TURN;
        }
        let mut answer = Some(false);
        while middle - margin <= self.pieces.last()?.to {
            for piece in self.pieces_over(middle, middle, margin) {
                match piece.lights_by_one_ray(center, radius, middle) {
                    Some(true) => return Some(true),
                    Some(false) => {}
                    None => answer = None,
                }
            }
            middle += TURN;
        }
        answer
    }

    fn slack_with(&self, body: &Shape) -> f64 {
        let cone_size = size_of_point(self.cone.apex()) + self.cone.range();
        slack(cone_size, body.size())
    }

    /// The pieces that come within `margin` of a span of bearings.
    fn pieces_over(&self, from: f64, to: f64, margin: f64) -> impl Iterator<Item = &Occluder> {
        let first = self
            .pieces
            .partition_point(|piece| piece.to < from - margin);
        let later = self.pieces[first..].iter();
        later.take_while(move |piece| piece.from <= to + margin)
    }

    /// Whether a point, measured from the apex, is lit.
    fn holds(&self, point: DVec2, slack: f64) -> bool {
        let bearing = bearing::of(point);
        let margin = BEARING_SLACK + slack / point.length();
        for turn in [-TURN, 0.0, TURN] {
            let mut pieces = self.pieces_over(bearing + turn, bearing + turn, margin);
            if pieces.any(|piece| piece.is_behind(point, slack)) {
                return true;
            }
        }
        false
    }

    /// Treats the body's near side as occluders too, and visits each span in which it is the
    /// nearer, with one of its points there.
    fn lit_spans(&self, form: &Form, slack: f64, mut visit: impl FnMut(f64, f64, DVec2)) {
        silhouette::occluders(form, self.cone.apex(), slack, |side| {
            let margin = BEARING_SLACK + slack / side.near;
            for turn in [-TURN, 0.0, TURN] {
                let from = side.from + turn;
                let to = side.to + turn;
                for piece in self.pieces_over(from, to, margin) {
                    let shared = [from.max(piece.from).min(to), to.min(piece.to).max(from)];
                    spans_in_front(&side, piece, shared, slack, &mut visit);
                }
            }
        });
    }
}

/// Visits the parts of `from..to` in which a body's `side` is in front of a piece of the region.
fn spans_in_front(
    side: &Occluder,
    piece: &Occluder,
    [from, to]: [f64; 2],
    slack: f64,
    visit: &mut impl FnMut(f64, f64, DVec2),
) {
    let mut offer = |from: f64, to: f64| {
        let point = side.point((from + to) / 2.0);
        if piece.is_behind(point, slack) {
            visit(from, to, point);
        }
    };
    if from >= to {
        // They only touch, which counts.
        offer(from, from);
    }
    for (from, to) in piece.parts(side, from, to) {
        offer(from, to);
    }
}

/// Adds the points of one piece of the boundary, both ends included.
fn add_chords(piece: &Occluder, eye: DVec2, error: f64, points: &mut Vec<DVec2>) {
    let start = piece.point(piece.from);
    let end = piece.point(piece.to);
    let (center, turn) = match piece.curve {
        Curve::Arc(_) => (
            DVec2::ZERO,
            bearing::angle(piece.to) - bearing::angle(piece.from),
        ),
        Curve::Pillar(ring) => (
            ring.center,
            Angle::of(start - ring.center).turn_to(Angle::of(end - ring.center)),
        ),
        Curve::Line(_) | Curve::Dark => (DVec2::ZERO, Angle::ZERO),
    };
    let radians_a_chord = (8.0 * error / start.distance(center))
        .sqrt()
        .clamp(1e-3, 0.5);
    let chords = (turn.radians().abs() / radians_a_chord) as u32 + 1;
    let rotation = (turn * (1.0 / f64::from(chords))).direction();
    let mut spoke = start - center;
    for _ in 0..chords {
        points.push(eye + center + spoke);
        spoke = rotation.rotate(spoke);
    }
    points.push(eye + end);
}
