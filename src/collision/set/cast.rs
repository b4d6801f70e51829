//! The first body in the way of a ray or a moving shape.

use super::body_set::BodySet;
use super::error::{SetError, finite};
use super::filter::Filter;
use super::handle::BodyHandle;
use crate::collision::step::POINT_RADIUS;
use crate::geometry::{DVec2, Impact, Rect, Segment, Shape, slack, sweep};

/// The first stretch of a cast is no longer than this, in world units. A sweep's tolerance grows
/// with its length, so a near body would be lost in an endless one.
const LONGEST_FIRST_STRETCH: f64 = 1024.0;

/// The first body that a ray or a shape meets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CastHit {
    /// What was met.
    pub body: BodyHandle,
    /// When, as a fraction of the way; where; and the normal into the body.
    pub impact: Impact,
}

impl BodySet {
    /// The first body that a ray meets between its two ends, by the rules of [`sweep`]: one that it
    /// starts in is met at once, and one that it only grazes is missed. But it cannot slip between
    /// two bodies that touch.
    pub fn cast_ray(&self, ray: Segment, filter: impl Into<Filter>) -> Option<CastHit> {
        let filter = filter.into();
        let start = Shape::dot(ray.start());
        self.first_hit(&start, ray.vector(), filter, |cast, target| {
            let direct = cast.against(target);
            direct.or_else(|| self.seam_beside(ray.start(), cast.motion, target, filter))
        })
    }

    /// The first body that `shape` would meet on its way along `motion`, by the rules of [`sweep`].
    /// The bodies are taken to stand still, and sectors and outlines among them are passed over.
    pub fn cast_shape(
        &self,
        shape: &Shape,
        motion: DVec2,
        filter: impl Into<Filter>,
    ) -> Result<Option<CastHit>, SetError> {
        if matches!(shape, Shape::Sector(_) | Shape::Outline(_)) {
            return Err(SetError::Unsweepable);
        }
        let against = |cast: &Cast, target: &Shape| cast.against(target);
        Ok(self.first_hit(shape, finite(motion)?, filter.into(), against))
    }

    /// Whether [`cast_shape`](Self::cast_shape) would meet anything.
    pub(crate) fn is_blocked(
        &self,
        shape: &Shape,
        motion: DVec2,
        filter: impl Into<Filter>,
    ) -> bool {
        let cast = Cast::new(shape, motion);
        let mut blocked = false;
        self.near_copies(&cast.bounds_from(0.0), filter.into(), |_, target| {
            blocked = blocked || (cast.passes_near(target) && cast.against(target).is_some());
        });
        blocked
    }

    /// Looks along the way in stretches that double, so that a near hit costs little however long
    /// the way is.
    fn first_hit(
        &self,
        shape: &Shape,
        motion: DVec2,
        filter: Filter,
        impact_with: impl Fn(&Cast, &Shape) -> Option<Impact>,
    ) -> Option<CastHit> {
        // Halving and doubling round nothing, so the times are those of one whole sweep.
        let first_stretch = self.search_stride().min(LONGEST_FIRST_STRETCH);
        let mut reach = 1.0;
        while motion.length() * reach > first_stretch * 2.0 {
            reach /= 2.0;
        }
        let mut searched = 0.0;
        while reach <= 1.0 {
            let cast = Cast::new(shape, motion * reach);
            let mut first: Option<CastHit> = None;
            self.near_copies(&cast.bounds_from(searched), filter, |body, target| {
                if cast.passes_near(target)
                    && let Some(impact) = impact_with(&cast, target)
                    && first.is_none_or(|first| is_sooner(CastHit { body, impact }, first))
                {
                    first = Some(CastHit { body, impact });
                }
            });
            if let Some(mut first) = first {
                first.impact.time *= reach;
                return Some(first);
            }
            searched = 0.5;
            reach *= 2.0;
        }
        None
    }

    /// Where a ray that grazes `target` is squeezed between it and another body.
    fn seam_beside(
        &self,
        start: DVec2,
        motion: DVec2,
        target: &Shape,
        filter: Filter,
    ) -> Option<Impact> {
        let forward = motion.try_normalize()?;
        let half_width = ray_half_width(&Shape::dot(start), motion);
        // A ray may begin or end in a corner, with a wall on each side of it.
        let spared = half_width * 100.0 / motion.length();
        if spared >= 0.5 {
            return None;
        }
        let middle_part = motion * (1.0 - 2.0 * spared);
        for aside in [forward.perp() * half_width, -forward.perp() * half_width] {
            let beside = Shape::dot(start + motion * spared + aside);
            let Ok(Some(mut impact)) = sweep(&beside, middle_part, target, DVec2::ZERO) else {
                continue;
            };
            impact.time = spared + impact.time * (1.0 - 2.0 * spared);
            impact.point = start + motion * impact.time;
            let opposite = impact.point - aside;
            let nudge = forward * half_width / 4.0;
            if self.overlaps_any(&Shape::line(opposite - nudge, opposite + nudge), filter) {
                return Some(impact);
            }
        }
        None
    }
}

/// The lower handle wins a tie.
fn is_sooner(a: CastHit, b: CastHit) -> bool {
    (a.impact.order(), a.body) < (b.impact.order(), b.body)
}

/// A gap narrower than twice this is a seam.
fn ray_half_width(shape: &Shape, motion: DVec2) -> f64 {
    POINT_RADIUS.max(slack(shape.size() + motion.length(), 0.0) * 64.0)
}

struct Cast<'a> {
    shape: &'a Shape,
    motion: DVec2,
    /// Those of the shape, with room for what it only grazes.
    bounds: Rect,
}

impl<'a> Cast<'a> {
    fn new(shape: &'a Shape, motion: DVec2) -> Self {
        Self {
            shape,
            motion,
            bounds: shape.bounds().grown(ray_half_width(shape, motion) * 2.0),
        }
    }

    /// The bounds of all that it passes over after a fraction of the way.
    fn bounds_from(&self, fraction: f64) -> Rect {
        let from = self.bounds.moved(self.motion * fraction);
        from.union(&self.bounds.moved(self.motion))
    }

    /// The box round a slanted way is mostly empty. This rules out what lies well to one side.
    fn passes_near(&self, target: &Shape) -> bool {
        let other = target.bounds();
        let across = self.motion.perp();
        let apart = across.dot(other.center() - self.bounds.center()).abs();
        let widths = across.abs().dot(other.size() + self.bounds.size()) / 2.0;
        apart <= widths * 1.001
    }

    fn against(&self, target: &Shape) -> Option<Impact> {
        sweep(self.shape, self.motion, target, DVec2::ZERO).ok()?
    }
}
