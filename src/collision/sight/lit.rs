//! The lit region: building it, and asking what is in it.

use super::bearing::{self, TURN};
use super::screen::{self, Curve, Screen};
use crate::geometry::{
    Angle, DVec2, Form, Notes, Sector, Shape, Working, explain, hits, size_of_point, slack,
};

/// A cone narrower than this, in degrees, is widened to it while its shadows are found, so that
/// even a line has two sides and cannot slip between walls that touch.
const THINNEST: f64 = 1e-6;
/// A few roundings of a bearing.
const BEARING_SLACK: f64 = 4e-15;

/// The nearest screen in every direction of a cone, in order and with no gaps.
pub(super) struct Envelope {
    pieces: Vec<Screen>,
    replacement: Vec<Screen>,
}

impl Envelope {
    pub fn open(cone: &Sector) -> Self {
        let half = Angle::from_degrees(cone.fov().degrees().max(THINNEST) / 2.0);
        let from = bearing::of((cone.facing() - half).direction());
        // Look for the far edge well clear of where the turn folds over, for any width.
        let to = bearing::from(
            from + half.degrees() / 45.0 - TURN / 2.0,
            bearing::of((cone.facing() + half).direction()),
        );
        let arc = Screen {
            curve: Curve::Arc(cone.range()),
            from,
            to,
            near: cone.range(),
            far: cone.range(),
        };
        Self {
            pieces: vec![arc],
            replacement: Vec::new(),
        }
    }

    pub fn farthest(&self) -> f64 {
        self.pieces
            .iter()
            .map(|piece| piece.far)
            .fold(0.0, f64::max)
    }

    pub fn add(&mut self, screen: &Screen) {
        for turn in [-TURN, 0.0, TURN] {
            let (from, to) = (screen.from + turn, screen.to + turn);
            let first = self.pieces.partition_point(|piece| piece.to <= from);
            let count = self.pieces[first..]
                .iter()
                .take_while(|piece| piece.from < to)
                .count();
            let covered = first..first + count;
            if from < to
                && self.pieces[covered.clone()]
                    .iter()
                    .any(|piece| piece.far > screen.near)
            {
                for index in covered.clone() {
                    let piece = self.pieces[index];
                    let (from, to) = (from.max(piece.from), to.min(piece.to));
                    self.keep(&piece, piece.from, from);
                    for (from, to) in piece.parts(screen, from, to) {
                        let middle = bearing::direction((from + to) / 2.0);
                        let nearer = if screen.reach_along(middle) < piece.reach_along(middle) {
                            screen
                        } else {
                            &piece
                        };
                        self.keep(nearer, from, to);
                    }
                    self.keep(&piece, to, piece.to);
                }
                for piece in &mut self.replacement {
                    piece.far = piece.reach(piece.from).max(piece.reach(piece.to));
                }
                self.pieces.splice(covered, self.replacement.drain(..));
            }
        }
    }

    fn keep(&mut self, screen: &Screen, from: f64, to: f64) {
        match self.replacement.last_mut() {
            _ if from >= to => {}
            Some(last) if last.curve == screen.curve => {
                *last = Screen {
                    to,
                    near: last.near.min(screen.near),
                    far: last.far.max(screen.far),
                    ..*last
                };
            }
            _ => self.replacement.push(Screen {
                from,
                to,
                ..*screen
            }),
        }
    }

    /// Drops what is dark, and the cracks that rounding leaves between walls that touch.
    pub fn finish(self, cone: &Sector) -> Lit {
        let slack = slack(size_of_point(cone.apex()) + cone.range(), 0.0);
        let is_lit = |index: &usize| {
            let piece = &self.pieces[*index];
            let width = piece.to - piece.from;
            let beside = self.pieces[index.saturating_sub(1)..]
                .iter()
                .take(3)
                .map(|piece| piece.near);
            let crack = || slack / beside.filter(|near| *near > 0.0).fold(piece.far, f64::min);
            piece.curve != Curve::Dark && (width > 1e-9 || width > crack().max(1e-13))
        };
        Lit {
            cone: *cone,
            pieces: (0..self.pieces.len())
                .filter(is_lit)
                .map(|index| self.pieces[index])
                .collect(),
        }
    }
}

/// The part of a cone that walls leave lit, with its boundary. Light needs some width to pass, so
/// walls that touch leave no crack.
#[derive(Clone, Debug, PartialEq)]
pub struct Lit {
    cone: Sector,
    /// In order of bearing, measured from the apex.
    pieces: Vec<Screen>,
}

impl Lit {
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
        let (form, eye) = (Form::of(body)?, self.cone.apex());
        if self.pieces.is_empty() || !hits(&self.cone.into(), body) {
            return None;
        }
        let (nearest, slack) = (form.nearest(eye), self.slack_with(body));
        if nearest.distance <= slack {
            return Some(eye);
        }
        let mut feet =
            std::iter::once(nearest.point).chain(form.edges().map(|edge| edge.nearest(eye)));
        feet.find(|foot| self.holds(*foot - eye, slack))
            .or_else(|| {
                let mut best: Option<DVec2> = None;
                self.lit_spans(&form, slack, |_, _, point| {
                    best = best
                        .filter(|best| best.length_squared() <= point.length_squared())
                        .or(Some(point));
                });
                best.map(|point| eye + point)
            })
    }

    /// [`sees`](Self::sees), with the figures of the lit point, or of why there is none.
    pub fn explain(&self, body: &Shape) -> Working {
        Working::of(|working| {
            let point = self.sees(body);
            let in_cone = explain(
                &self.cone.into(),
                &point.map_or_else(|| body.clone(), Shape::dot),
            );
            working.say(|| in_cone.to_string());
            if in_cone.is_hit() {
                working.either(
                    point.is_some(),
                    "no wall between",
                    "but a wall hides all of it",
                );
            }
            point.is_some()
        })
    }

    /// The region's boundary, anticlockwise from the apex, with curves cut into chords that stray
    /// by no more than `error`. Every point of it can be seen from the apex, so it draws as a fan.
    pub fn outline(&self, error: f64) -> Vec<DVec2> {
        let eye = self.cone.apex();
        let (mut points, mut reached) = (Vec::new(), f64::NEG_INFINITY);
        for piece in &self.pieces {
            if piece.from - reached > 1e-9 {
                points.push(eye);
            }
            reached = piece.to;
            let (start, end) = (piece.point(piece.from), piece.point(piece.to));
            let (center, turn) = match piece.curve {
                Curve::Arc(_) => (
                    DVec2::ZERO,
                    bearing::angle(piece.to) - bearing::angle(piece.from),
                ),
                Curve::Pillar { center, .. } => (
                    center,
                    Angle::of(start - center).turn_to(Angle::of(end - center)),
                ),
                Curve::Line { .. } | Curve::Dark => (DVec2::ZERO, Angle::ZERO),
            };
            let chord_turn = (8.0 * error / start.distance(center))
                .sqrt()
                .clamp(1e-3, 0.5);
            let chords = (turn.degrees().abs().to_radians() / chord_turn) as u32 + 1;
            let step = (turn * (1.0 / f64::from(chords))).direction();
            let spokes =
                std::iter::successors(Some(start - center), |spoke| Some(step.rotate(*spoke)));
            points.extend(
                spokes
                    .take(chords as usize)
                    .map(|spoke| eye + center + spoke)
                    .chain([eye + end]),
            );
        }
        points
    }

    /// Visits the spans of directions in which `body` is lit, each from its clockwise end.
    pub(crate) fn bearings_of(&self, body: &Shape, mut visit: impl FnMut(Angle, Angle)) {
        let Some(form) = Form::of(body).filter(|_| !self.pieces.is_empty()) else {
            return;
        };
        let slack = self.slack_with(body);
        if form.nearest(self.cone.apex()).distance <= slack {
            return visit(Angle::ZERO, Angle::FULL_TURN);
        }
        let mut run: Option<(f64, f64)> = None;
        let mut close = |run: Option<(f64, f64)>| {
            run.into_iter()
                .for_each(|(from, to)| visit(bearing::angle(from), bearing::angle(to)))
        };
        self.lit_spans(&form, slack, |from, to, _| match &mut run {
            Some((_, end)) if (from - *end).abs() < 1e-9 => *end = to,
            _ => close(run.replace((from, to))),
        });
        close(run);
    }

    /// Whether any of a circle is lit: [`sees`](Self::sees) without the search for a best point.
    pub(crate) fn reaches(&self, center: DVec2, radius: f64) -> bool {
        let offset = center - self.cone.apex();
        let mut lit = offset.length() <= radius || self.holds(offset, 0.0);
        if !lit {
            self.lit_spans(&Form::Disc { center, radius }, 0.0, |_, _, _| lit = true);
        }
        lit
    }

    fn slack_with(&self, body: &Shape) -> f64 {
        slack(
            size_of_point(self.cone.apex()) + self.cone.range(),
            body.size(),
        )
    }

    /// The pieces that a span of bearings touches, each with the part of the span that it covers.
    fn pieces_over(
        &self,
        from: f64,
        to: f64,
        margin: f64,
    ) -> impl Iterator<Item = (&Screen, f64, f64)> {
        [-TURN, 0.0, TURN].into_iter().flat_map(move |turn| {
            let (from, to) = (from + turn, to + turn);
            let first = self
                .pieces
                .partition_point(|piece| piece.to < from - margin);
            let touched = self.pieces[first..]
                .iter()
                .take_while(move |piece| piece.from <= to + margin);
            touched.map(move |piece| {
                (
                    piece,
                    from.max(piece.from).min(to),
                    to.min(piece.to).max(from),
                )
            })
        })
    }

    /// Whether a point, measured from the apex, is lit.
    fn holds(&self, point: DVec2, slack: f64) -> bool {
        let at = bearing::of(point);
        self.pieces_over(at, at, BEARING_SLACK + slack / point.length())
            .any(|(piece, ..)| piece.fronts(point, slack))
    }

    /// Treats the body's near side as screens too, and visits each span in which it is the nearer,
    /// with one of its points there.
    fn lit_spans(&self, form: &Form, slack: f64, mut visit: impl FnMut(f64, f64, DVec2)) {
        screen::cast(form, self.cone.apex(), slack, |side| {
            for (piece, from, to) in
                self.pieces_over(side.from, side.to, BEARING_SLACK + slack / side.near)
            {
                let touch = (from >= to).then_some((from, from));
                for (from, to) in piece.parts(&side, from, to).chain(touch) {
                    let point = side.point((from + to) / 2.0);
                    if piece.fronts(point, slack) {
                        visit(from, to, point);
                    }
                }
            }
        });
    }
}
