//! The body nearest to a point.

use super::body_set::BodySet;
use super::filter::Filter;
use super::handle::BodyHandle;
use crate::collision::space::Space;
use crate::geometry::{DVec2, Form, Rect, Shape, Wedge, size_of_point, slack};

/// No body lies farther out than this, since no shape can be made there.
const FARTHEST: f64 = 1e17;

/// The body nearest to a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearestBody {
    /// Which it is.
    pub body: BodyHandle,
    /// Its nearest point. Across a joined edge, that lies outside the world.
    pub point: DVec2,
    /// Zero if it holds the point.
    pub distance: f64,
}

impl BodySet {
    /// The body that comes nearest to `point`, however far that is. The lower handle wins a tie.
    pub fn nearest(&self, point: DVec2, filter: impl Into<Filter>) -> Option<NearestBody> {
        let filter = filter.into();
        let farthest = match self.space {
            Space::Open => FARTHEST,
            Space::Wrapping(size) => size.max_element(),
        };
        let mut reach = self.search_stride().min(farthest);
        loop {
            let nearest = self.nearest_in_box(point, reach, filter);
            match nearest {
                _ if reach >= farthest => return nearest,
                Some(found) if found.distance <= reach => return nearest,
                // It is in a corner of the box, so one just outside a side may be nearer.
                Some(found) => reach = found.distance,
                None => reach *= 4.0,
            }
            reach = reach.min(farthest);
        }
    }

    fn nearest_in_box(&self, point: DVec2, reach: f64, filter: Filter) -> Option<NearestBody> {
        let inside = self.space.wrap(point);
        let area = Rect::spanning(inside, inside).grown(reach);
        let mut nearest: Option<NearestBody> = None;
        self.near_copies(&area, filter, |body, shape| {
            let found = nearest_point(shape, inside);
            let distance = found.distance(inside);
            if nearest.is_none_or(|best| (distance, body) < (best.distance, best.body)) {
                nearest = Some(NearestBody {
                    body,
                    point: found + (point - inside),
                    distance,
                });
            }
        });
        nearest
    }
}

/// The point of a shape that is nearest to `to`, which is `to` itself if that is inside.
fn nearest_point(shape: &Shape, to: DVec2) -> DVec2 {
    match shape {
        Shape::Sector(sector) => {
            let slack = slack(shape.size(), size_of_point(to));
            Wedge::new(sector).nearest(to, slack)
        }
        Shape::Boxes(boxes) => boxes
            .boxes()
            .map(|part| nearest_point(&part, to))
            .min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
            .unwrap_or(to),
        Shape::Outline(band) => {
            let inner = band.shape();
            let on_boundary = Form::of(&inner).map_or(to, |form| form.nearest(to).point);
            on_boundary.move_towards(to, band.width() / 2.0)
        }
        _ => match Form::of(shape).map(|form| form.nearest(to)) {
            Some(nearest) if nearest.distance > 0.0 => nearest.point,
            _ => to,
        },
    }
}
