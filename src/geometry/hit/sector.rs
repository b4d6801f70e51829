//! Sectors against everything. A sector includes its boundary.

use crate::geometry::working::told_apart;
use crate::geometry::{
    Angle, DVec2, Form, Notes, Rect, Sector, Segment, Silent, size_of_point, slack,
};

/// A sector with its trigonometry done, ready to test many shapes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wedge {
    apex: DVec2,
    range: f64,
    axis: DVec2,
    /// The cosine and sine of half the field of view.
    half: DVec2,
}

impl Wedge {
    pub fn new(sector: &Sector) -> Self {
        let (axis, half) = (
            sector.facing().direction(),
            (sector.fov() * 0.5).direction(),
        );
        Self {
            apex: sector.apex(),
            range: sector.range(),
            axis,
            half,
        }
    }

    pub fn apex(&self) -> DVec2 {
        self.apex
    }

    fn edges(&self) -> [Segment; 2] {
        [DVec2::new(self.half.x, -self.half.y), self.half].map(|turn| {
            Segment::between(self.apex, self.apex + self.axis.rotate(turn) * self.range)
        })
    }

    pub fn bounds(&self) -> Rect {
        let compass = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].into_iter();
        let bulges = compass
            .filter(|way| way.dot(self.axis) >= self.half.x)
            .map(|way| self.apex + way * self.range);
        Rect::holding(
            self.edges()
                .map(|edge| edge.end())
                .into_iter()
                .chain([self.apex])
                .chain(bulges),
        )
    }

    /// Whether the sector holds a point.
    #[inline]
    pub fn holds(&self, point: DVec2, notes: &mut impl Notes) -> bool {
        self.holds_within(
            point,
            slack(size_of_point(self.apex) + self.range, size_of_point(point)),
            notes,
        )
    }

    /// No angle is ever taken, so there is no seam at 0° or 180° to get wrong. The point is folded
    /// onto one side of the axis, and must then lie on the inner side of that side's edge.
    #[inline]
    fn holds_within(&self, point: DVec2, slack: f64, notes: &mut impl Notes) -> bool {
        let offset = point - self.apex;
        let folded = DVec2::new(self.axis.dot(offset), self.axis.perp_dot(offset).abs());
        let near = offset.length_squared() <= (self.range + slack) * (self.range + slack);
        // The edge's line runs on behind the apex, where a very narrow sector must not see.
        let ahead = (folded.x >= -slack) | (self.half.x <= 0.0);
        let within = (self.half.perp_dot(folded) <= slack) & ahead;
        let sign = |holds: bool| if holds { '≤' } else { '>' };
        notes.say(|| {
            let (distance, range) = told_apart(offset.length(), self.range, 1);
            format!("distance {distance} {} {range}", sign(near))
        });
        notes.say(|| {
            let (off, half) = told_apart(
                Angle::of(folded).degrees(),
                Angle::of(self.half).degrees().abs(),
                0,
            );
            format!("{off}° off axis {} {half}°", sign(within))
        });
        near & within
    }

    /// A shape meets the sector if it holds the apex, if one of its parts is nearest to the apex
    /// inside the sector, or if it touches a straight edge. There is no other way in.
    pub fn meets(&self, form: &Form, slack: f64, notes: &mut impl Notes) -> Option<DVec2> {
        if let Form::Disc {
            center,
            radius: 0.0,
        } = *form
        {
            return self.holds_within(center, slack, notes).then_some(center);
        }
        let nearest = form.nearest(self.apex);
        if nearest.distance <= slack {
            notes.say(|| "it covers the apex".to_owned());
            return Some(self.apex);
        }
        let mut feet =
            std::iter::once(nearest.point).chain(form.edges().map(|edge| edge.nearest(self.apex)));
        let foot = feet.find(|foot| self.holds_within(*foot, slack, &mut Silent));
        notes.say(|| "at its nearest point".to_owned());
        if self.holds_within(foot.unwrap_or(nearest.point), slack, notes) {
            return foot;
        }
        let touched = self
            .edges()
            .iter()
            .map(|edge| form.gap(edge, slack))
            .find(|(gap, _)| *gap <= slack);
        notes.either(
            touched.is_some(),
            "but it touches an edge of the sector",
            "and it touches neither edge",
        );
        touched.map(|(_, point)| point)
    }

    /// A quick test that never misses a circle that touches the sector, but may pass one that does not.
    #[inline]
    pub fn is_near(&self, center: DVec2, radius: f64) -> bool {
        self.holds_within(center, radius, &mut Silent)
    }

    /// The gap from a point to the sector, and the sector's nearest point.
    pub fn gap(&self, point: DVec2, slack: f64) -> (f64, DVec2) {
        let pulled_in = self.apex + (point - self.apex).clamp_length_max(self.range);
        let [right, left] = self.edges().map(|edge| edge.nearest(point));
        let side = if right.distance(point) < left.distance(point) {
            right
        } else {
            left
        };
        let nearest = if self.holds_within(pulled_in, slack, &mut Silent) {
            pulled_in
        } else {
            side
        };
        (nearest.distance(point), nearest)
    }

    /// The point of the sector that is farthest from `point`.
    pub fn farthest(&self, point: DVec2, slack: f64) -> DVec2 {
        let opposite = self.apex + (self.apex - point).normalize_or(self.axis) * self.range;
        let corners = self.edges().map(|edge| edge.end()).into_iter();
        let candidates = corners.chain(
            self.holds_within(opposite, slack, &mut Silent)
                .then_some(opposite),
        );
        candidates.fold(self.apex, |best, next| {
            if next.distance(point) > best.distance(point) {
                next
            } else {
                best
            }
        })
    }

    /// The gap from a segment to the sector, and the sector's nearest point.
    pub fn gap_to_line(&self, line: &Segment, slack: f64) -> (f64, DVec2) {
        let from_points =
            [line.start(), line.end(), line.nearest(self.apex)].map(|point| self.gap(point, slack));
        let from_edges = self.edges().map(|edge| line.gap(&edge, slack));
        let all = from_points.into_iter().chain(from_edges);
        all.fold(
            from_points[0],
            |best, next| if next.0 < best.0 { next } else { best },
        )
    }
}

pub(super) fn meets_sector(
    a: &Sector,
    b: &Sector,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let (a, b) = (Wedge::new(a), Wedge::new(b));
    let by_edge = |a: &Wedge, b: &Wedge| {
        a.edges()
            .iter()
            .find_map(|edge| b.meets(&Form::line(*edge), slack, &mut Silent))
    };
    let point = by_edge(&a, &b).or_else(|| by_edge(&b, &a));
    if notes.either(
        point.is_some(),
        "an edge of one reaches the other",
        "no edge of either reaches the other",
    ) {
        return point;
    }
    let apart = a.apex.distance(b.apex);
    let toward = (b.apex - a.apex).normalize_or(DVec2::X);
    let along = ((apart * apart + (a.range - b.range) * (a.range + b.range)) / (2.0 * apart))
        .clamp(-a.range, a.range);
    let aside = ((a.range - along) * (a.range + along)).sqrt();
    let crossings =
        [0.0, aside, -aside].map(|aside| a.apex + toward * along + toward.perp() * aside);
    let point = crossings.into_iter().find(|at| {
        [a, b]
            .iter()
            .all(|wedge| wedge.holds_within(*at, slack, &mut Silent))
    });
    notes.either(
        point.is_some(),
        "but their arcs meet",
        "and their arcs do not meet",
    );
    point
}
