//! A sector made ready for testing, and what can be asked of it about a point.

use super::rect::Rect;
use super::sector::Sector;
use super::segment::Segment;
use crate::geometry::angle::Angle;
use crate::geometry::gap::Gap;
use crate::geometry::tolerance::{size_of_point, slack};
use crate::geometry::working::{Notes, Silent, told_apart};
use glam::DVec2;

/// A sector with its trigonometry done, ready to test many shapes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wedge {
    apex: DVec2,
    range: f64,
    axis: DVec2,
    /// The cosine and sine of half the field of view.
    half_fov: DVec2,
}

impl Sector {
    pub(crate) fn bounds(&self) -> Rect {
        Wedge::new(self).bounds()
    }
}

impl Wedge {
    pub fn new(sector: &Sector) -> Self {
        Self {
            apex: sector.apex(),
            range: sector.range(),
            axis: sector.facing().direction(),
            half_fov: (sector.fov() * 0.5).direction(),
        }
    }

    pub fn apex(&self) -> DVec2 {
        self.apex
    }

    pub fn range(&self) -> f64 {
        self.range
    }

    /// The clockwise edge, then the anticlockwise one, each from the apex out.
    pub fn edges(&self) -> [Segment; 2] {
        let clockwise = DVec2::new(self.half_fov.x, -self.half_fov.y);
        [clockwise, self.half_fov].map(|turn| {
            let end = self.apex + self.axis.rotate(turn) * self.range;
            Segment::between(self.apex, end)
        })
    }

    pub fn bounds(&self) -> Rect {
        let [right, left] = self.edges();
        let mut bounds = Rect::holding([right.end(), left.end(), self.apex]);
        // The arc bulges past its ends wherever it crosses an axis.
        for direction in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            if direction.dot(self.axis) >= self.half_fov.x {
                let bulge = self.apex + direction * self.range;
                bounds = bounds.union(&Rect::spanning(bulge, bulge));
            }
        }
        bounds
    }

    /// Whether the sector holds a point.
    #[inline]
    pub fn holds(&self, point: DVec2, notes: &mut impl Notes) -> bool {
        let slack = slack(size_of_point(self.apex) + self.range, size_of_point(point));
        self.holds_within(point, slack, notes)
    }

    /// No angle is ever taken, so there is no seam at 0° or 180° to get wrong. The point is folded
    /// onto one side of the axis, and must then lie on the inner side of that side's edge.
    #[inline]
    pub fn holds_within(&self, point: DVec2, slack: f64, notes: &mut impl Notes) -> bool {
        let offset = point - self.apex;
        let folded = DVec2::new(self.axis.dot(offset), self.axis.perp_dot(offset).abs());
        let reach = self.range + slack;
        let in_range = offset.length_squared() <= reach * reach;
        // The edge's line runs on behind the apex, where a very narrow sector must not see.
        let ahead = (folded.x >= -slack) | (self.half_fov.x <= 0.0);
        let in_view = (self.half_fov.perp_dot(folded) <= slack) & ahead;
        notes.say(|| self.describe_range(offset, in_range));
        notes.say(|| self.describe_angle(folded, in_view));
        // `&` and `|` do not branch, and in a crowd the answer cannot be predicted.
        in_range & in_view
    }

    fn describe_range(&self, offset: DVec2, in_range: bool) -> String {
        let (distance, range) = told_apart(offset.length(), self.range, 1);
        format!("distance {distance} {} {range}", at_most_sign(in_range))
    }

    fn describe_angle(&self, folded: DVec2, in_view: bool) -> String {
        let off_axis = Angle::of(folded).degrees();
        let half_fov = Angle::of(self.half_fov).degrees().abs();
        let (off_axis, half_fov) = told_apart(off_axis, half_fov, 0);
        format!("{off_axis}° off axis {} {half_fov}°", at_most_sign(in_view))
    }

    /// A quick test. It never misses a circle that touches the sector, but may pass one that does
    /// not.
    #[inline]
    pub fn is_near(&self, center: DVec2, radius: f64) -> bool {
        self.holds_within(center, radius, &mut Silent)
    }

    /// The point of the sector that is nearest to `point`.
    pub fn nearest(&self, point: DVec2, slack: f64) -> DVec2 {
        let pulled_in = self.apex + (point - self.apex).clamp_length_max(self.range);
        if self.holds_within(pulled_in, slack, &mut Silent) {
            return pulled_in;
        }
        let [right, left] = self.edges().map(|edge| edge.nearest(point));
        if right.distance(point) < left.distance(point) {
            right
        } else {
            left
        }
    }

    /// The point of the sector that is farthest from `point`.
    pub fn farthest(&self, point: DVec2, slack: f64) -> DVec2 {
        let mut farthest = self.apex;
        for edge in self.edges() {
            if edge.end().distance(point) > farthest.distance(point) {
                farthest = edge.end();
            }
        }
        let opposite = self.apex + (self.apex - point).normalize_or(self.axis) * self.range;
        let is_on_arc = self.holds_within(opposite, slack, &mut Silent);
        if is_on_arc && opposite.distance(point) > farthest.distance(point) {
            farthest = opposite;
        }
        farthest
    }

    /// The gap from a segment to the sector, with the sector's nearest point.
    pub fn gap_to_line(&self, line: &Segment, slack: f64) -> Gap {
        let mut gap = Gap::ENDLESS;
        for point in [line.start(), line.end(), line.nearest(self.apex)] {
            gap = gap.min(Gap::between(point, self.nearest(point, slack)));
        }
        for edge in self.edges() {
            gap = gap.min(line.gap(&edge, slack));
        }
        gap
    }
}

fn at_most_sign(holds: bool) -> char {
    if holds { '≤' } else { '>' }
}
