//! Points, circles and rects against each other: nine pairs, one formula, no branches.

use crate::geometry::{DVec2, Notes, Rect, Shape, short, slack};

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
        let (a, b) = (&self.core, &other.core);
        let gap = (a.min() - b.max()).max(b.min() - a.max());
        let radii = self.radius + other.radius;
        let reach = radii
            - slack(
                self.bounds().largest_coordinate(),
                other.bounds().largest_coordinate(),
            );
        let squared = gap.max(DVec2::ZERO).length_squared();
        let hit = (gap.max_element() < reach) & ((squared < reach * reach) | (reach <= 0.0));
        notes.say(|| self.working(other, gap, hit));
        hit
    }

    fn working(&self, other: &Self, gap: DVec2, hit: bool) -> String {
        let radii = self.radius + other.radius;
        if radii == 0.0 {
            let shared =
                self.core.max().min(other.core.max()) - self.core.min().max(other.core.min());
            let axis = |name: char, gap: f64, shared: f64| match short(gap, 9).as_str() {
                "0" => format!("on {name} they only touch"),
                _ if gap > 0.0 => format!("on {name} they are {} apart", short(gap, 4)),
                _ if shared > 0.0 => format!("on {name} they overlap by {}", short(shared, 4)),
                _ => format!("on {name} it is {} inside", short(-gap, 4)),
            };
            return format!(
                "{}, {}",
                axis('x', gap.x, shared.x),
                axis('y', gap.y, shared.y)
            );
        }
        let (what, limit) = match (
            self.is_disc() && other.is_disc(),
            self.radius.min(other.radius) > 0.0,
        ) {
            (true, true) => ("distance between centres", "sum of radii"),
            (true, false) => ("distance from the centre", "radius"),
            (false, _) => ("distance from the centre to the box", "radius"),
        };
        let distance = gap.max(DVec2::ZERO).length();
        crate::geometry::Working::of(|working| working.under(hit, what, distance, limit, radii))
            .to_string()
    }

    /// A point in both, given that they hit: the middle of what they share.
    pub fn shared_point(&self, other: &Self) -> DVec2 {
        let between =
            (self.core.min().max(other.core.min()) + self.core.max().min(other.core.max())) / 2.0;
        let (from, to) = (self.core.nearest(between), other.core.nearest(between));
        let apart = from.distance(to);
        let (near, far) = (
            (apart - other.radius).max(-self.radius),
            self.radius.min(apart + other.radius),
        );
        from + (to - from).normalize_or_zero() * (near + far) / 2.0
    }
}
