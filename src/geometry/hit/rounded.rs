//! Points, circles and rects against each other: nine pairs, one formula, no branches.

use crate::geometry::shapes::{Rect, Shape};
use crate::geometry::tolerance::slack;
use crate::geometry::working::{Notes, Silent, Working, short};
use glam::DVec2;

/// A box with a radius round it. A point has neither, a circle no box, and a rect no radius.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rounded {
    pub core: Rect,
    pub radius: f64,
}

impl From<Rect> for Rounded {
    fn from(core: Rect) -> Self {
        Self { core, radius: 0.0 }
    }
}

impl Rounded {
    #[inline]
    pub fn of(shape: &Shape) -> Option<Self> {
        match shape {
            Shape::Point(point) => Some(Self::disc(point.at(), 0.0)),
            Shape::Circle(circle) => Some(Self::disc(circle.center(), circle.radius())),
            Shape::Rect(rect) => Some(Self::from(*rect)),
            _ => None,
        }
    }

    #[inline]
    pub fn disc(center: DVec2, radius: f64) -> Self {
        Self {
            core: Rect::spanning(center, center),
            radius,
        }
    }

    #[inline]
    pub fn is_disc(&self) -> bool {
        self.core.min() == self.core.max()
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        self.core.grown(self.radius)
    }

    /// They hit when the cores are nearer than the radii add up to. With no radii, that means
    /// that the cores overlap on both axes.
    #[inline]
    pub fn hits(&self, other: &Self, notes: &mut impl Notes) -> bool {
        let gap = gap_on_each_axis(&self.core, &other.core);
        let size = self.bounds().largest_coordinate();
        let other_size = other.bounds().largest_coordinate();
        let reach = self.radius + other.radius - slack(size, other_size);
        let squared = gap.max(DVec2::ZERO).length_squared();
        // `&` and `|` do not branch, and in a crowd the answer cannot be predicted.
        let hit = (gap.max_element() < reach) & ((squared < reach * reach) | (reach <= 0.0));
        notes.say(|| self.describe(other, hit));
        hit
    }

    fn describe(&self, other: &Self, hit: bool) -> String {
        let radii = self.radius + other.radius;
        if radii == 0.0 {
            return describe_rects(&self.core, &other.core);
        }
        let (what, limit) = if !self.is_disc() || !other.is_disc() {
            ("distance from the centre to the box", "radius")
        } else if self.radius > 0.0 && other.radius > 0.0 {
            ("distance between centres", "sum of radii")
        } else {
            ("distance from the centre", "radius")
        };
        let gap = gap_on_each_axis(&self.core, &other.core);
        let distance = gap.max(DVec2::ZERO).length();
        Working::of(|working| working.under(hit, what, distance, limit, radii)).to_string()
    }

    /// A point in both, given that they hit: the middle of what they share.
    pub fn shared_point(&self, other: &Self) -> DVec2 {
        let between = self.core.middle_with(&other.core);
        let from = self.core.nearest(between);
        let to = other.core.nearest(between);
        // How far from `from` the shared part starts and ends, on the line to `to`.
        let apart = from.distance(to);
        let near = (apart - other.radius).max(-self.radius);
        let far = self.radius.min(apart + other.radius);
        from + (to - from).normalize_or_zero() * (near + far) / 2.0
    }
}

impl Rect {
    /// The part that both cover, if they hit.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        if !Rounded::from(*self).hits(&Rounded::from(*other), &mut Silent) {
            return None;
        }
        let min = self.min().max(other.min());
        let max = self.max().min(other.max());
        Some(Self::spanning(min, max))
    }
}

/// Negative on an axis where they overlap.
#[inline]
fn gap_on_each_axis(a: &Rect, b: &Rect) -> DVec2 {
    (a.min() - b.max()).max(b.min() - a.max())
}

fn describe_rects(a: &Rect, b: &Rect) -> String {
    let gap = gap_on_each_axis(a, b);
    let shared = a.max().min(b.max()) - a.min().max(b.min());
    let on_x = describe_axis(gap.x, shared.x);
    let on_y = describe_axis(gap.y, shared.y);
    format!("on x {on_x}, on y {on_y}")
}

fn describe_axis(gap: f64, shared: f64) -> String {
    if short(gap, 9) == "0" {
        "they only touch".to_owned()
    } else if gap > 0.0 {
        format!("they are {} apart", short(gap, 4))
    } else if shared > 0.0 {
        format!("they overlap by {}", short(shared, 4))
    } else {
        format!("it is {} inside", short(-gap, 4))
    }
}
