//! How far each body has got through a step.

use crate::collision::body::Body;
use crate::geometry::{DVec2, Rect, Shape};

/// How far short of a contact a body stops, in world units, so that rounding never leaves it
/// inside. It must stay well above the tolerance, which it does within 1e6 of the origin.
pub(super) const GAP: f64 = 1e-6;

/// The radius that a moving point is given, so that it cannot run along the seam of two tiles.
pub(in crate::collision) const POINT_RADIUS: f64 = GAP / 4.0;

/// How many impacts one body may have in a step. After that it is wedged or pinned, and waits
/// where it is for the next step. More would only spend longer on the same corner.
pub(super) const MOST_IMPACTS: u8 = 16;

/// It fills one cache line, and most pairs are ruled out with nothing else.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Progress {
    /// A circle that holds the body's shape.
    pub center: DVec2,
    pub radius: f64,
    /// The fraction of the step at which the shape stands.
    pub clock: f64,
    /// How far it would go in a whole step.
    pub motion: DVec2,
    /// In units a second, as the step began.
    pub first_speed: f64,
    /// How much longer impacts have made its path, in world units.
    pub overrun: f32,
    pub impacts: u8,
    /// It stopped at something, and meets nothing more.
    pub stopped: bool,
}

impl Progress {
    #[inline]
    pub fn at_start(body: &Body, seconds: f64) -> Self {
        let mut progress = Self {
            motion: body.velocity * seconds,
            first_speed: body.velocity.length(),
            ..Self::default()
        };
        if let Shape::Circle(circle) = &body.shape {
            progress.center = circle.center();
            progress.radius = circle.radius();
        } else {
            let bounds = body.shape.bounds();
            progress.center = bounds.center();
            progress.radius = bounds.size().length() / 2.0 + GAP;
        }
        progress
    }

    /// How far it has yet to go.
    #[inline]
    pub fn motion_left(&self) -> DVec2 {
        self.motion * (1.0 - self.clock)
    }

    /// Whether the two circles overlap at any time in the rest of the step.
    #[inline]
    pub fn may_meet(&self, other: &Self) -> bool {
        let now = self.clock.max(other.clock);
        let offset = other.center_at(now) - self.center_at(now);
        let closing = (self.motion - other.motion) * (1.0 - now);
        let reach = self.radius + other.radius;
        let reach_squared = reach * reach;
        let along = offset.dot(closing);
        let aside = offset.perp_dot(closing);
        // All three are worked out, since a branch here would be mispredicted.
        let at_the_start = offset.length_squared() < reach_squared;
        let at_the_end = (offset - closing).length_squared() < reach_squared;
        let on_the_way = (along > 0.0)
            & (along < closing.length_squared())
            & (aside * aside < reach_squared * closing.length_squared());
        at_the_start | at_the_end | on_the_way
    }

    #[inline]
    fn center_at(&self, time: f64) -> DVec2 {
        self.center + self.motion * (time - self.clock)
    }
}

/// All that a shape passes over, with room for the gap.
#[inline]
pub(super) fn swept_bounds(shape: &Shape, motion: DVec2) -> Rect {
    let bounds = shape.bounds();
    bounds.union(&bounds.moved(motion)).grown(GAP)
}
