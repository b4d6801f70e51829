//! From contours to a few straight sides: square to each other, and in line, where they nearly are.

use super::contour::Contour;
use crate::geometry::{Angle, DVec2, Rect, Segment, deg};
use std::ops::RangeInclusive;

/// A side shorter than so many tolerances is only a rounded corner, or a nick.
const SHORTEST_SIDE: f64 = 3.5;
/// The same, for a slanting side between two square ones.
const LONGEST_CHIP: f64 = 7.0;
/// The sine of the most that a side is turned to make it square.
const MOST_SQUARING: f64 = 0.35;
/// A side within so many degrees of the plan's grain helps to measure it.
const GRAIN_SPREAD: f64 = 4.0;

/// The line that best fits a stretch of a contour.
#[derive(Clone, Debug)]
struct Side {
    /// Indices in the contour.
    points: RangeInclusive<usize>,
    middle: DVec2,
    direction: DVec2,
    length: f64,
}

impl Side {
    fn fitted(contour: &[DVec2], points: RangeInclusive<usize>) -> Self {
        let all = &contour[points.clone()];
        let chord = all[all.len() - 1] - all[0];
        // Its ends may be rounded.
        let trimmed = &all[all.len() / 8..all.len() - all.len() / 8];
        let middle = mean(trimmed);
        let along = chord.normalize_or(DVec2::X);
        let mut spread = DVec2::ZERO;
        for point in trimmed {
            spread += (*point - middle) * (*point - middle).dot(along);
        }
        Self {
            points,
            middle,
            direction: spread.normalize_or(along),
            length: chord.length(),
        }
    }

    fn offset_of(&self, point: DVec2) -> f64 {
        self.direction.perp_dot(point - self.middle)
    }

    fn nearest(&self, point: DVec2) -> DVec2 {
        self.middle + self.direction * self.direction.dot(point - self.middle)
    }

    fn crossing(&self, other: &Self) -> Option<DVec2> {
        let sine = other.direction.perp_dot(self.direction);
        (sine.abs() > 1e-6)
            .then(|| self.middle - self.direction * other.offset_of(self.middle) / sine)
    }

    fn is_square(&self) -> bool {
        self.direction.abs().min_element() == 0.0
    }

    /// Turns it to an axis, if that moves its ends by no more than the tolerance.
    fn square(&mut self, tolerance: f64) {
        let sine = self.direction.abs().min_element();
        if sine <= MOST_SQUARING && sine * self.length / 2.0 <= tolerance {
            self.direction = self.direction.round();
        }
    }
}

/// A contour, and the sides that it has been cut into.
pub struct Outline {
    /// Its first point is also its last.
    contour: Contour,
    sides: Vec<Side>,
    /// How far a side may stray from the contour, in pixels.
    tolerance: f64,
}

impl Outline {
    pub fn fitted(mut contour: Contour, tolerance: f64) -> Self {
        // The point that is farthest out is a corner, and so a good place to begin.
        let center = mean(&contour);
        let first = farthest(&contour, |point| point.distance(center));
        contour.rotate_left(first);
        contour.push(contour[0]);
        let mut sides: Vec<Side> = Vec::new();
        for pair in breaks(&contour, tolerance).windows(2) {
            let joined = sides
                .last()
                .map(|last| Side::fitted(&contour, *last.points.start()..=pair[1]));
            let fits = |side: &Side| {
                contour[side.points.clone()]
                    .iter()
                    .all(|point| side.offset_of(*point).abs() <= tolerance)
            };
            let side = Side::fitted(&contour, pair[0]..=pair[1]);
            let goes_on = sides
                .last()
                .is_some_and(|last| last.direction.dot(side.direction) > 0.0);
            match (sides.last_mut(), joined.filter(fits)) {
                (Some(last), Some(joined)) if goes_on => *last = joined,
                _ => sides.push(side),
            }
        }
        sides.retain(|side| side.length >= SHORTEST_SIDE * tolerance);
        Self {
            contour,
            sides,
            tolerance,
        }
    }

    /// Turns it about the origin, and then squares the sides that are nearly upright or level.
    fn square(&mut self, turn: DVec2) {
        for point in &mut self.contour {
            *point = turn.rotate(*point);
        }
        for side in &mut self.sides {
            side.middle = turn.rotate(side.middle);
            side.direction = turn.rotate(side.direction);
            side.square(self.tolerance);
        }
        let mut kept = Vec::new();
        let count = self.sides.len();
        for (index, side) in self.sides.iter().enumerate() {
            let mut neighbours = [index + count - 1, index + 1].into_iter();
            let is_chip = !side.is_square()
                && side.length < LONGEST_CHIP * self.tolerance
                && neighbours.all(|other| self.sides[other % count].is_square());
            if !is_chip {
                kept.push(side.clone());
            }
        }
        self.sides = kept;
    }

    pub fn corners(&self) -> Vec<DVec2> {
        if self.sides.len() < 2 {
            return Rect::holding(self.contour.iter().copied())
                .corners()
                .to_vec();
        }
        let mut corners = Vec::new();
        for (side, next) in self.sides.iter().zip(self.sides.iter().cycle().skip(1)) {
            corners.extend(self.joint(side, next));
        }
        corners
    }

    /// The corners between one side and the next.
    fn joint(&self, side: &Side, next: &Side) -> Vec<DVec2> {
        let between = self.points_between(*side.points.end(), *next.points.start());
        let end = between[0];
        let start = between[between.len() - 1];
        let middle = mean(&between);
        let reach = SHORTEST_SIDE * self.tolerance;
        let is_slight = between
            .iter()
            .all(|point| point.distance(middle) <= 2.0 * reach);
        let facing = side.direction.dot(next.direction);
        if facing < -0.9 && is_slight {
            // The end of a wall.
            let tip = between[farthest(&between, |point| point.dot(side.direction))];
            return vec![side.nearest(tip), next.nearest(tip)];
        }
        if let Some(crossing) = side.crossing(next)
            && is_slight
            && crossing.distance(middle) <= reach
        {
            return vec![crossing];
        }
        if facing > 0.9 && is_slight {
            let is_in_line = side.direction == next.direction && side.offset_of(next.middle) == 0.0;
            return if is_in_line {
                Vec::new()
            } else {
                vec![side.nearest(middle), next.nearest(middle)]
            };
        }
        let mut corners = vec![side.nearest(end)];
        let kept = breaks(&between, self.tolerance);
        corners.extend(kept[1..kept.len() - 1].iter().map(|index| between[*index]));
        corners.push(next.nearest(start));
        corners
    }

    fn points_between(&self, from: usize, to: usize) -> Vec<DVec2> {
        if from <= to {
            self.contour[from..=to].to_vec()
        } else {
            [&self.contour[from..], &self.contour[..=to]].concat()
        }
    }

    /// Points of the contour itself, for when its sides would cross.
    pub fn unstraightened(&self, tolerance: f64) -> Vec<DVec2> {
        let kept = breaks(&self.contour, tolerance);
        kept[1..].iter().map(|index| self.contour[*index]).collect()
    }

    /// Its centre and radius, if it is round.
    pub fn circle(&self) -> Option<(DVec2, f64)> {
        let center = mean(&self.contour);
        let distances = || self.contour.iter().map(|point| point.distance(center));
        let radius = distances().sum::<f64>() / self.contour.len() as f64;
        let allowed = (0.04 * radius)
            .max(1.0)
            .min(0.14 * radius)
            .min(2.0 * self.tolerance);
        distances()
            .all(|distance| (distance - radius).abs() <= allowed)
            .then_some((center, radius))
    }
}

/// Turns all of a plan's outlines so that most sides are upright or level, and makes them exactly
/// so. Returns the turn that puts them back, as a unit vector.
pub fn square_up(outlines: &mut [&mut Outline], tolerance: f64) -> DVec2 {
    let grain = grain(outlines, tolerance);
    for outline in outlines.iter_mut() {
        outline.square(deg(-grain.degrees()).direction());
    }
    for direction in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let all = outlines.iter_mut().flat_map(|outline| &mut outline.sides);
        align(
            all.filter(|side| side.direction == direction).collect(),
            tolerance,
        );
    }
    grain.direction()
}

/// How far the plan is turned, within 45° of upright.
fn grain(outlines: &[&mut Outline], tolerance: f64) -> Angle {
    let sides = || outlines.iter().flat_map(|outline| &outline.sides);
    // Four times an angle is the same for all four sides of a room.
    let fourfold = |side: &Side| {
        let twofold = side.direction.rotate(side.direction);
        twofold.rotate(twofold)
    };
    let rough: DVec2 = sides().map(|side| fourfold(side) * side.length).sum();
    let least_agreement = deg(4.0 * GRAIN_SPREAD).direction().x * rough.length();
    let agreeing = sides().filter(|side| fourfold(side).dot(rough) >= least_agreement);
    let exact: DVec2 = agreeing
        .map(|side| fourfold(side) * side.length * side.length)
        .sum();
    let grain = deg(Angle::of(exact).degrees() / 4.0);
    let longest = sides().map(|side| side.length).fold(0.0, f64::max);
    let is_upright = grain.direction().y.abs() * longest <= tolerance;
    if is_upright { Angle::ZERO } else { grain }
}

/// Puts sides that face the same way, and are nearly in line, exactly in line.
fn align(mut sides: Vec<&mut Side>, tolerance: f64) {
    let offset = |side: &Side| side.direction.perp().dot(side.middle);
    sides.sort_by(|a, b| offset(a).total_cmp(&offset(b)));
    let mut rest = &mut sides[..];
    while let Some(first) = rest.first() {
        let limit = offset(first) + tolerance;
        let count = rest.partition_point(|side| offset(side) <= limit);
        let (group, later) = rest.split_at_mut(count);
        let length: f64 = group.iter().map(|side| side.length).sum();
        let shared = group
            .iter()
            .map(|side| offset(side) * side.length)
            .sum::<f64>()
            / length;
        for side in group {
            side.middle =
                side.direction * side.direction.dot(side.middle) + side.direction.perp() * shared;
        }
        rest = later;
    }
}

/// The indices of the points to keep, with the first and last, by Douglas and Peucker's method.
fn breaks(points: &[DVec2], tolerance: f64) -> Vec<usize> {
    let mut kept = vec![0];
    let mut ends = vec![points.len() - 1];
    let mut from = 0;
    while let Some(&to) = ends.last() {
        let chord = Segment::between(points[from], points[to]);
        let stray = |point: DVec2| chord.distance(point);
        let worst = from + farthest(&points[from..=to], stray);
        if stray(points[worst]) > tolerance {
            ends.push(worst);
        } else {
            kept.push(to);
            from = to;
            ends.pop();
        }
    }
    kept
}

/// The index of the point with the greatest measure.
fn farthest(points: &[DVec2], measure: impl Fn(DVec2) -> f64) -> usize {
    let measures = points.iter().copied().map(measure).enumerate();
    let greatest = measures.max_by(|(_, a), (_, b)| a.total_cmp(b));
    greatest.map_or(0, |(index, _)| index)
}

fn mean(points: &[DVec2]) -> DVec2 {
    points.iter().sum::<DVec2>() / points.len() as f64
}
