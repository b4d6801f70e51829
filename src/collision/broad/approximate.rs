//! The exact tests' formulas in `f32`, four pairs at a time. They settle all but about one pair in
//! a thousand without fetching the bodies from all over memory. The rest get the exact test, so no
//! answer ever differs from it.

use super::entry::Entry;
use super::members::{LaneMask, Lanes};
use crate::geometry::{DVec2, Sector};
use glam::{Vec2, Vec4, Vec4Swizzles};

/// The lanes that surely hit, and those that surely miss.
pub(super) struct Settled {
    pub hits: LaneMask,
    pub misses: LaneMask,
}

impl Settled {
    #[inline(always)]
    pub fn either(&self) -> LaneMask {
        self.hits | self.misses
    }
}

/// The formula of `Rounded::hits`. Its few roundings stray by under 2⁻²¹ of the largest offset;
/// four times that is allowed, and `tolerance` on top.
#[inline(always)]
pub(super) fn solids(entry: &Entry, others: &Lanes, tolerance: f32) -> Settled {
    let sides = entry.sides;
    let radii = others.radius + entry.radius;
    // Only the sides near the entry can decide anything, and a radius reaches those that are not.
    let doubt = (radii * 2.0 + sides.abs().max_element()) / 524_288.0 + tolerance;
    let gap_x = (sides.xxxx() - others.right).max(others.left - sides.zzzz()) + radii;
    let gap_y = (sides.yyyy() - others.top).max(others.bottom - sides.wwww()) + radii;
    let outside_x = gap_x.max(Vec4::ZERO);
    let outside_y = gap_y.max(Vec4::ZERO);
    let squared = outside_x * outside_x + outside_y * outside_y;
    let least = radii - doubt;
    let most = radii + doubt;

    let smaller_radius = others.radius.min(Vec4::splat(entry.radius));
    let both_rounded = smaller_radius.cmpge(Vec4::ZERO);
    let cores_overlap = (gap_x.max(gap_y) + doubt).cmplt(Vec4::ZERO);
    let hit = cores_overlap | squared.cmplt(least * least.abs());
    Settled {
        hits: (hit & both_rounded).bitmask(),
        misses: (squared.cmpgt(most * most) & both_rounded).bitmask(),
    }
}

/// The formula of `Wedge::holds`, for a sector against four points.
pub(super) struct ApproximateSector {
    apex: Vec2,
    axis: Vec2,
    /// The cosine and sine of half the field of view.
    half: Vec2,
    doubt: f32,
    /// The squares of the range less the doubt, and of the range plus the doubt.
    least_range_squared: f32,
    most_range_squared: f32,
}

impl ApproximateSector {
    pub fn new(sector: &Sector, origin: DVec2, tolerance: f32) -> Self {
        let apex = (sector.apex() - origin).as_vec2();
        let range = sector.range() as f32;
        let doubt = (apex.abs().max_element() + range) / 262_144.0 + tolerance;
        Self {
            apex,
            axis: sector.facing().direction().as_vec2(),
            half: (sector.fov() * 0.5).direction().as_vec2(),
            doubt,
            least_range_squared: (range - doubt) * (range - doubt).abs(),
            most_range_squared: (range + doubt) * (range + doubt),
        }
    }

    #[inline(always)]
    pub fn holds(&self, points: &Lanes) -> Settled {
        let x = points.left - self.apex.x;
        let y = points.bottom - self.apex.y;
        let along = x * self.axis.x + y * self.axis.y;
        let aside = (y * self.axis.x - x * self.axis.y).abs();
        let squared = x * x + y * y;
        let past_edge = aside * self.half.x - along * self.half.y;
        let inside = squared.cmplt(Vec4::splat(self.least_range_squared))
            & past_edge.cmplt(Vec4::splat(-self.doubt));
        let outside = squared.cmpgt(Vec4::splat(self.most_range_squared))
            | past_edge.cmpgt(Vec4::splat(self.doubt));
        Settled {
            hits: inside.bitmask(),
            misses: outside.bitmask(),
        }
    }
}
