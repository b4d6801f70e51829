//! The exact tests' formulas in `f32`, four pairs at a time. Each says which lanes surely hit and
//! which surely miss. That settles all but about one pair in a thousand without fetching the bodies
//! from all over memory; the rest get the exact test, so no answer ever differs from it.

use super::Entry;
use crate::geometry::{DVec2, Sector};
use glam::{Vec2, Vec4, Vec4Swizzles};

/// The formula of `Rounded::hits`, for `a` against four entries' sides and radii. Its few roundings
/// stray by under 2⁻²¹ of the largest offset; four times that is allowed, and `tolerance` on top.
#[inline(always)]
pub(super) fn solids(
    a: &Entry,
    [left, bottom, right, top, radius]: [Vec4; 5],
    tolerance: f32,
) -> (u32, u32) {
    let (sides, radii) = (a.sides, radius + a.radius);
    // Only the sides that are near `a` can decide anything, and a radius reaches those that are not.
    let doubt = (radii * 2.0 + sides.abs().max_element()) / 524_288.0 + tolerance;
    let x = (sides.xxxx() - right).max(left - sides.zzzz()) + radii;
    let y = (sides.yyyy() - top).max(bottom - sides.wwww()) + radii;
    let (outside_x, outside_y) = (x.max(Vec4::ZERO), y.max(Vec4::ZERO));
    let (squared, least, most) = (
        outside_x * outside_x + outside_y * outside_y,
        radii - doubt,
        radii + doubt,
    );
    let rounded = radius.min(Vec4::splat(a.radius)).cmpge(Vec4::ZERO);
    let hit = (x.max(y) + doubt).cmplt(Vec4::ZERO) | squared.cmplt(least * least.abs());
    (
        (hit & rounded).bitmask(),
        (squared.cmpgt(most * most) & rounded).bitmask(),
    )
}

/// The formula of `Wedge::holds`, for a sector against four points.
pub(super) struct RoughWedge {
    apex: Vec2,
    axis: Vec2,
    /// The cosine and sine of half the field of view.
    half: Vec2,
    doubt: f32,
    /// The squares of the range, less and plus the doubt.
    range: [f32; 2],
}

impl RoughWedge {
    pub fn new(sector: &Sector, origin: DVec2, tolerance: f32) -> Self {
        let (apex, range) = ((sector.apex() - origin).as_vec2(), sector.range() as f32);
        let (axis, half) = (
            sector.facing().direction().as_vec2(),
            (sector.fov() * 0.5).direction().as_vec2(),
        );
        let doubt = (apex.abs().max_element() + range) / 262_144.0 + tolerance;
        Self {
            apex,
            axis,
            half,
            doubt,
            range: [range - doubt, range + doubt].map(|range| range * range.abs()),
        }
    }

    /// A bit for each point that is surely inside, and one for each that is surely outside.
    #[inline(always)]
    pub fn sort(&self, xs: Vec4, ys: Vec4) -> (u32, u32) {
        let (x, y) = (xs - self.apex.x, ys - self.apex.y);
        let (along, aside, squared) = (
            x * self.axis.x + y * self.axis.y,
            (y * self.axis.x - x * self.axis.y).abs(),
            x * x + y * y,
        );
        let beyond = aside * self.half.x - along * self.half.y;
        let inside =
            squared.cmplt(Vec4::splat(self.range[0])) & beyond.cmplt(Vec4::splat(-self.doubt));
        let outside =
            squared.cmpgt(Vec4::splat(self.range[1])) | beyond.cmpgt(Vec4::splat(self.doubt));
        (inside.bitmask(), outside.bitmask())
    }
}
