//! The first body in the way of a ray or a moving shape.

use super::body_set::BodySet;
use super::filter::Filter;
use super::handle::BodyHandle;
use crate::collision::step::POINT_RADIUS;
use crate::geometry::{DVec2, Impact, Rect, Segment, Shape, Unsweepable, slack, sweep};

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
    /// starts in is met at once, and one that it only grazes is missed. But like light it needs
    /// some width, so it cannot slip between bodies that touch.
    pub fn cast_ray(&self, ray: Segment, filter: impl Into<Filter>) -> Option<CastHit> {
        let filter = filter.into();
        let motion = ray.vector();
        let direct = self.first_in_the_way(&Shape::dot(ray.start()), motion, filter);

        // Two more rays run just beside it. Where both have been stopped, it has no room left.
        let half_width = POINT_RADIUS.max(slack(Shape::from(ray).size(), 0.0) * 4.0);
        let aside = ray.normal() * half_width;
        let direct_time = direct.map_or(1.0, |hit| hit.impact.time);
        let stopped_sooner = |start| {
            let hit = self.first_in_the_way(&Shape::dot(start), motion, filter)?;
            // The face that stops the ray itself may stop these a very little sooner.
            let sooner_by = (direct_time - hit.impact.time) * motion.length();
            (sooner_by > half_width * 100.0).then_some(hit)
        };
        if let Some(right) = stopped_sooner(ray.start() + aside)
            && let Some(left) = stopped_sooner(ray.start() - aside)
        {
            let is_left_later = left.impact.time > right.impact.time;
            return Some(if is_left_later { left } else { right });
        }
        direct
    }

    /// The first body that `shape` would meet on its way along `motion`, by the rules of [`sweep`].
    /// The bodies are taken to stand still, and sectors and outlines among them are passed over.
    pub fn cast_shape(
        &self,
        shape: &Shape,
        motion: DVec2,
        filter: impl Into<Filter>,
    ) -> Result<Option<CastHit>, Unsweepable> {
        if matches!(shape, Shape::Sector(_) | Shape::Outline(_)) {
            return Err(Unsweepable);
        }
        Ok(self.first_in_the_way(shape, motion, filter.into()))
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
        self.along(&cast, [0.0, 1.0], filter.into(), |_, target| {
            blocked = blocked || cast.against(target).is_some();
        });
        blocked
    }

    /// Looks along the way in stretches that double, so that a near hit costs little however long
    /// the way is.
    fn first_in_the_way(&self, shape: &Shape, motion: DVec2, filter: Filter) -> Option<CastHit> {
        let cast = Cast::new(shape, motion);
        let mut first: Option<CastHit> = None;
        let mut from = 0.0;
        let mut to = (self.search_stride() / motion.length()).clamp(1e-9, 1.0);
        loop {
            self.along(&cast, [from, to], filter, |body, target| {
                if let Some(impact) = cast.against(target)
                    && first.is_none_or(|first| {
                        (impact.order(), body) < (first.impact.order(), first.body)
                    })
                {
                    first = Some(CastHit { body, impact });
                }
            });
            if to >= 1.0 || to.is_nan() || first.is_some_and(|first| first.impact.order() < to) {
                return first;
            }
            from = to;
            to = (to * 2.0).min(1.0);
        }
    }

    /// Visits each copy of each shape that is near a stretch of the way.
    fn along(
        &self,
        cast: &Cast,
        [from, to]: [f64; 2],
        filter: Filter,
        mut visit: impl FnMut(BodyHandle, &Shape),
    ) {
        let start = cast.bounds.moved(cast.motion * from);
        let area = start.union(&cast.bounds.moved(cast.motion * to));
        self.near(&area, filter, |handle, body| {
            let bounds = body.shape.bounds();
            for shift in self.space.shifts(area, bounds) {
                if !cast.passes_wide_of(&bounds.moved(shift)) {
                    visit(handle, &body.shape.moved(shift));
                }
            }
        });
    }
}

struct Cast<'a> {
    shape: &'a Shape,
    motion: DVec2,
    /// Those of the shape, with room for rounding.
    bounds: Rect,
}

impl<'a> Cast<'a> {
    fn new(shape: &'a Shape, motion: DVec2) -> Self {
        let margin = slack(shape.size() + motion.length(), 0.0);
        Self {
            shape,
            motion,
            bounds: shape.bounds().grown(margin),
        }
    }

    /// The box round a slanted way is mostly empty. This rules out what lies well to one side.
    fn passes_wide_of(&self, other: &Rect) -> bool {
        let across = self.motion.perp();
        let apart = across.dot(other.center() - self.bounds.center()).abs();
        let widths = across.abs().dot(other.size() + self.bounds.size()) / 2.0;
        apart > widths * 1.001
    }

    fn against(&self, target: &Shape) -> Option<Impact> {
        sweep(self.shape, self.motion, target, DVec2::ZERO).ok()?
    }
}
