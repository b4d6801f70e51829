//! The gap from a shape's boundary, without its inside, to something else. The point of each gap is
//! on that other thing.

use crate::geometry::form::Form;
use crate::geometry::gap::Gap;
use crate::geometry::shapes::{Segment, Wedge};
use glam::DVec2;

pub(super) fn gap_to_solid(boundary: &Form, solid: &Form, slack: f64) -> Gap {
    if let Some(rim) = Rim::of(boundary) {
        return rim.gap_to_solid(solid);
    }
    let mut gap = Gap::ENDLESS;
    for edge in boundary.edges() {
        gap = gap.min(solid.gap_to_line(&edge, slack));
    }
    gap
}

pub(super) fn gap_to_sector(boundary: &Form, wedge: &Wedge, slack: f64) -> Gap {
    if let Some(rim) = Rim::of(boundary) {
        return rim.gap_to_sector(wedge, slack);
    }
    let mut gap = Gap::ENDLESS;
    for edge in boundary.edges() {
        gap = gap.min(wedge.gap_to_line(&edge, slack));
    }
    gap
}

pub(super) fn gap_to_boundary(boundary: &Form, other: &Form, slack: f64) -> Gap {
    match (Rim::of(boundary), Rim::of(other)) {
        (Some(rim), Some(other_rim)) => rim.gap_to_rim(other_rim),
        (None, Some(_)) => {
            let reverse = gap_to_boundary(other, boundary, slack);
            Gap {
                distance: reverse.distance,
                point: other.nearest(reverse.point).point,
            }
        }
        (_, None) => {
            let mut gap = Gap::ENDLESS;
            for edge in other.edges() {
                gap = gap.min(gap_to_solid(boundary, &Form::line(edge), slack));
            }
            gap
        }
    }
}

/// The boundary of a circle.
#[derive(Clone, Copy)]
struct Rim {
    center: DVec2,
    radius: f64,
}

impl Rim {
    fn of(form: &Form) -> Option<Self> {
        match *form {
            Form::Disc { center, radius } => Some(Self { center, radius }),
            Form::Line(_) | Form::Ring(_) => None,
        }
    }

    fn gap_to_solid(self, solid: &Form) -> Gap {
        let nearest = solid.nearest(self.center);
        let near = if nearest.distance < 0.0 {
            self.center
        } else {
            nearest.point
        };
        let gap = self.gap_to_span(near, solid.farthest(self.center));
        if gap.distance > 0.0 {
            return gap;
        }
        // The line from near to far may leave a concave shape, but an edge never does.
        for edge in solid.edges() {
            let near = edge.nearest(self.center);
            let far = Form::line(edge).farthest(self.center);
            if let Some(point) = self.crossing(near, far) {
                return Gap::closed_at(point);
            }
        }
        gap
    }

    fn gap_to_sector(self, wedge: &Wedge, slack: f64) -> Gap {
        // By way of the apex, a walk from the nearest point to the farthest stays in the sector.
        let apex = wedge.apex();
        if apex.distance(self.center) < self.radius {
            self.gap_to_span(apex, wedge.farthest(self.center, slack))
        } else {
            self.gap_to_span(wedge.nearest(self.center, slack), apex)
        }
    }

    fn gap_to_rim(self, other: Self) -> Gap {
        let apart = self.center.distance(other.center);
        let side_by_side = apart - self.radius - other.radius;
        let nested = (self.radius - other.radius).abs() - apart;

        // From the other's centre to the chord that the rims share, or else to its nearest point.
        let to_chord = if apart > 0.0 {
            let squares = self.radius * self.radius - apart * apart - other.radius * other.radius;
            (squares / (2.0 * apart)).clamp(-other.radius, other.radius)
        } else {
            other.radius
        };
        let half_chord = ((other.radius - to_chord) * (other.radius + to_chord)).sqrt();
        let toward = (other.center - self.center).normalize_or(DVec2::X);
        Gap {
            distance: side_by_side.max(nested).max(0.0),
            point: other.center + toward * to_chord + toward.perp() * half_chord,
        }
    }

    /// The gap to a shape whose points nearest to the centre, and farthest from it, are these.
    fn gap_to_span(self, near: DVec2, far: DVec2) -> Gap {
        if let Some(point) = self.crossing(near, far) {
            return Gap::closed_at(point);
        }
        if near.distance(self.center) > self.radius {
            Gap {
                distance: near.distance(self.center) - self.radius,
                point: near,
            }
        } else {
            Gap {
                distance: self.radius - far.distance(self.center),
                point: far,
            }
        }
    }

    /// Where a walk from `near` to `far` crosses the rim, if it starts inside and ends outside.
    fn crossing(self, near: DVec2, far: DVec2) -> Option<DVec2> {
        if near.distance(self.center) > self.radius || far.distance(self.center) < self.radius {
            return None;
        }
        let walk = Segment::between(near, far);
        let foot = walk.at(walk.fraction_of(self.center));
        let squared = self.radius * self.radius - foot.distance_squared(self.center);
        let half_chord = squared.max(0.0).sqrt();
        Some(foot + walk.vector().normalize_or_zero() * half_chord)
    }
}
