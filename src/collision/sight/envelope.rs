//! The nearest occluder in every direction of a cone.

use super::bearing::{self, TURN};
use super::occluder::{Curve, Occluder};
use crate::geometry::{Angle, Sector};

/// A cone narrower than this, in degrees, is widened to it while its shadows are found, so that
/// even a line has two sides and cannot slip between walls that touch.
const THINNEST: f64 = 1e-6;

pub(super) struct Envelope {
    /// In order of bearing, with no gaps.
    pieces: Vec<Occluder>,
    /// What is to take the place of the pieces that a new occluder covers.
    replacement: Vec<Occluder>,
}

impl Envelope {
    /// With nothing in it but the cone's own arc.
    pub fn open(cone: &Sector) -> Self {
        let half = Angle::from_degrees(cone.fov().degrees().max(THINNEST) / 2.0);
        let from = bearing::of((cone.facing() - half).direction());
        let far_edge = bearing::of((cone.facing() + half).direction());
        // Look for the far edge well clear of where the turn folds over, for any width.
        let to = bearing::from(from + half.degrees() / 45.0 - TURN / 2.0, far_edge);
        let arc = Occluder {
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
        let reaches = self.pieces.iter().map(|piece| piece.far);
        reaches.fold(0.0, f64::max)
    }

    pub fn add(&mut self, occluder: &Occluder) {
        for turn in [-TURN, 0.0, TURN] {
            self.add_span(occluder, occluder.from + turn, occluder.to + turn);
        }
    }

    fn add_span(&mut self, occluder: &Occluder, from: f64, to: f64) {
        let first = self.pieces.partition_point(|piece| piece.to <= from);
        let later = self.pieces[first..].iter();
        let covered = first..first + later.take_while(|piece| piece.from < to).count();
        let may_be_behind = |piece: &Occluder| piece.far > occluder.near;
        if from >= to || !self.pieces[covered.clone()].iter().any(may_be_behind) {
            return;
        }
        for index in covered.clone() {
            let piece = self.pieces[index];
            self.keep_nearer(&piece, occluder, from.max(piece.from), to.min(piece.to));
        }
        for piece in &mut self.replacement {
            piece.far = piece.reach(piece.from).max(piece.reach(piece.to));
        }
        self.pieces.splice(covered, self.replacement.drain(..));
    }

    /// Keeps all of `piece`, except where between `from` and `to` the occluder is nearer.
    fn keep_nearer(&mut self, piece: &Occluder, occluder: &Occluder, from: f64, to: f64) {
        self.keep(piece, piece.from, from);
        for (from, to) in piece.parts(occluder, from, to) {
            let middle = bearing::direction((from + to) / 2.0);
            if occluder.reach_along(middle) < piece.reach_along(middle) {
                self.keep(occluder, from, to);
            } else {
                self.keep(piece, from, to);
            }
        }
        self.keep(piece, to, piece.to);
    }

    fn keep(&mut self, occluder: &Occluder, from: f64, to: f64) {
        if from >= to {
            return;
        }
        match self.replacement.last_mut() {
            Some(last) if last.curve == occluder.curve => {
                last.to = to;
                last.near = last.near.min(occluder.near);
                last.far = last.far.max(occluder.far);
            }
            _ => self.replacement.push(Occluder {
                from,
                to,
                ..*occluder
            }),
        }
    }

    /// Drops what is dark, and the cracks that rounding leaves between walls that touch.
    pub fn lit_pieces(&self, slack: f64) -> Vec<Occluder> {
        let mut lit = Vec::with_capacity(self.pieces.len());
        for (index, piece) in self.pieces.iter().enumerate() {
            if piece.curve != Curve::Dark && !self.is_crack(index, slack) {
                lit.push(*piece);
            }
        }
        lit
    }

    /// Whether a piece is no wider than `slack` where it passes its neighbours.
    fn is_crack(&self, index: usize, slack: f64) -> bool {
        let piece = &self.pieces[index];
        let width = piece.to - piece.from;
        if width > 1e-9 {
            return false;
        }
        let mut nearest = piece.far;
        for neighbour in self.pieces[index.saturating_sub(1)..].iter().take(3) {
            if neighbour.near > 0.0 {
                nearest = nearest.min(neighbour.near);
            }
        }
        width <= (slack / nearest).max(1e-13)
    }
}
