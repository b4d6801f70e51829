//! Segments, as shapes and as the edges of others.

use super::limits::{ShapeError, check_position};
use super::rect::Rect;
use crate::geometry::gap::Gap;
use glam::DVec2;

/// A straight line between two ends. With no length it acts as a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub(super) start: DVec2,
    pub(super) end: DVec2,
}

/// The part of a segment that another lies along.
pub(crate) struct SharedPart {
    pub length: f64,
    pub middle: DVec2,
}

impl Segment {
    /// Refuses NaN and infinity.
    pub fn new(start: DVec2, end: DVec2) -> Result<Self, ShapeError> {
        Ok(Self {
            start: check_position(start)?,
            end: check_position(end)?,
        })
    }

    /// The first end.
    pub fn start(&self) -> DVec2 {
        self.start
    }

    /// The second end.
    pub fn end(&self) -> DVec2 {
        self.end
    }

    pub(crate) fn between(start: DVec2, end: DVec2) -> Self {
        Self { start, end }
    }

    pub(crate) fn vector(&self) -> DVec2 {
        self.end - self.start
    }

    /// The point a fraction of the way along.
    pub(crate) fn at(&self, fraction: f64) -> DVec2 {
        self.start + self.vector() * fraction
    }

    /// The unit normal on its right, which is the outside of an anticlockwise ring.
    pub(crate) fn normal(&self) -> DVec2 {
        -self.vector().perp().normalize_or(DVec2::NEG_X)
    }

    /// The unit normal on the side that `direction` points to.
    pub(crate) fn normal_toward(&self, direction: DVec2) -> DVec2 {
        let normal = self.normal();
        normal * normal.dot(direction).signum()
    }

    /// The end that lies farther in `direction`.
    pub(crate) fn end_toward(&self, direction: DVec2) -> DVec2 {
        if self.vector().dot(direction) > 0.0 {
            self.end
        } else {
            self.start
        }
    }

    #[inline]
    pub(crate) fn moved(&self, offset: DVec2) -> Self {
        Self::between(self.start + offset, self.end + offset)
    }

    pub(crate) fn reversed(&self) -> Self {
        Self::between(self.end, self.start)
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Rect {
        Rect::spanning(self.start, self.end)
    }

    /// The part that `other` covers, given that they are in line.
    pub(crate) fn shared_with(&self, other: &Self) -> SharedPart {
        let from = self.fraction_of(other.start).clamp(0.0, 1.0);
        let to = self.fraction_of(other.end).clamp(0.0, 1.0);
        SharedPart {
            length: (to - from).abs() * self.vector().length(),
            middle: self.at((from + to) / 2.0),
        }
    }

    /// How far along, as a fraction, the foot of `point` falls on the endless line.
    pub(crate) fn fraction_of(&self, point: DVec2) -> f64 {
        let squared = self.vector().length_squared();
        if squared > 0.0 {
            (point - self.start).dot(self.vector()) / squared
        } else {
            0.0
        }
    }

    pub(crate) fn nearest(&self, point: DVec2) -> DVec2 {
        self.at(self.fraction_of(point).clamp(0.0, 1.0))
    }

    pub(crate) fn distance(&self, point: DVec2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// Where `other` crosses this one, if all four ends lie more than `slack` to one side.
    pub(crate) fn crossing(&self, other: &Self, slack: f64) -> Option<DVec2> {
        other.straddles(self, slack)?;
        let fraction = self.straddles(other, slack)?;
        Some(self.at(fraction))
    }

    /// How far along it crosses the endless `line`, if each end is more than `slack` from that.
    fn straddles(&self, line: &Self, slack: f64) -> Option<f64> {
        let normal = line.normal();
        let from = normal.dot(self.start - line.start);
        let to = normal.dot(self.end - line.start);
        if from.min(to) < -slack && from.max(to) > slack {
            Some(from / (from - to))
        } else {
            None
        }
    }

    /// The gap between two segments, with the point of `other` that is nearest to this one.
    pub(crate) fn gap(&self, other: &Self, slack: f64) -> Gap {
        if let Some(point) = self.crossing(other, slack / 4.0) {
            return Gap::closed_at(point);
        }
        let mut gap = Gap::ENDLESS;
        for end in [self.start, self.end] {
            gap = gap.min(Gap::between(end, other.nearest(end)));
        }
        for end in [other.start, other.end] {
            gap = gap.min(Gap::between(self.nearest(end), end));
        }
        gap
    }
}
