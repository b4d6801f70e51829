//! When a moving shape first meets another.

use super::form::Ring;
use super::{
    DVec2, Form, Notes, Rect, Rounded, Segment, Shape, Working, contact, short, size_of_point,
    slack,
};

/// The first contact of two moving shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The fraction of the motion at which they meet, from 0 to 1.
    pub time: f64,
    /// Where they meet.
    pub point: DVec2,
    /// The unit vector from the first shape into the second.
    pub normal: DVec2,
    /// Corner meets corner, so that either face's normal would do.
    pub(crate) tied: bool,
}

/// Neither shape is a point, circle or rect, or one is a sector or an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a sweep needs a point, circle or rect against a point, segment, circle, rect, polygon or boxes"
)]
#[non_exhaustive]
pub struct Unsweepable;

/// When two shapes, each moving in a straight line, first meet. Only their relative motion counts.
///
/// The time is 0 if they overlap already, or touch and press in. Grazing, sliding along a face,
/// leaving it, or only arriving at it is a miss. The motions must be finite.
///
/// ```
/// use conewatch::geometry::{Circle, DVec2, Point, sweep};
///
/// let (bullet, rock) = (Point::new(DVec2::ZERO)?, Circle::new(DVec2::new(50.0, 0.0), 5.0)?);
/// let impact = sweep(&bullet.into(), DVec2::new(100.0, 0.0), &rock.into(), DVec2::ZERO)?;
/// assert_eq!(impact.map(|impact| impact.time), Some(0.45));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sweep(
    a: &Shape,
    a_motion: DVec2,
    b: &Shape,
    b_motion: DVec2,
) -> Result<Option<Impact>, Unsweepable> {
    let swept = |shape: &Shape| !matches!(shape, Shape::Sector(_) | Shape::Outline(_));
    let Some(mover) = Rounded::of(a).filter(|_| swept(b)) else {
        return match Rounded::of(b) {
            Some(_) if swept(a) => Ok(sweep(b, b_motion, a, a_motion)?.map(Impact::flipped)),
            _ => Err(Unsweepable),
        };
    };
    if let Some(contact) = contact(a, b) {
        return Ok(Some(Impact::new(0.0, contact.point, contact.normal)));
    }
    let motion = a_motion - b_motion;
    let slack = slack(a.size() + size_of_point(motion), b.size());
    let against = |shape: &Shape| {
        Sweep {
            mover,
            motion,
            slack,
        }
        .against(&Form::of(shape)?)
    };
    let impact = match b {
        _ if motion == DVec2::ZERO => None,
        Shape::Boxes(boxes) => earliest(boxes.parts().filter_map(|part| against(&part))),
        _ => against(b),
    };
    Ok(impact.map(|impact| Impact {
        point: impact.point + b_motion * impact.time,
        ..impact
    }))
}

/// [`sweep`], with the figures of its answer.
pub fn explain_sweep(
    a: &Shape,
    a_motion: DVec2,
    b: &Shape,
    b_motion: DVec2,
) -> Result<Working, Unsweepable> {
    let impact = sweep(a, a_motion, b, b_motion)?;
    let travel = (a_motion - b_motion).length();
    Ok(Working::of(|working| {
        let start = super::explain(a, b);
        working.say(|| format!("at the start {start}"));
        working.say(|| match impact {
            _ if start.is_hit() => "so they overlap already".to_owned(),
            Some(Impact { time, point, .. }) => format!(
                "they meet at ({}, {}) after {} of the {} moved",
                short(point.x, 3),
                short(point.y, 3),
                short(time * travel, 4),
                short(travel, 4)
            ),
            None => format!(
                "neither gets inside the other in the {} moved",
                short(travel, 4)
            ),
        });
        impact.is_some()
    }))
}

impl Impact {
    fn new(time: f64, point: DVec2, normal: DVec2) -> Self {
        Self {
            time: time.clamp(0.0, 1.0) + 0.0,
            point,
            normal,
            tied: false,
        }
    }

    pub(crate) fn flipped(self) -> Self {
        Self {
            normal: -self.normal,
            ..self
        }
    }

    /// The time by which impacts are put in order. A tie comes just after a face that is met at the
    /// same moment, so that a box lands on a tile before it can catch on the next one's corner.
    pub(crate) fn order(&self) -> f64 {
        self.time + if self.tied { 1e-9 } else { 0.0 }
    }
}

fn earliest(impacts: impl Iterator<Item = Impact>) -> Option<Impact> {
    impacts.min_by(|a, b| a.order().total_cmp(&b.order()))
}

/// One shape moving past another that stands still, and which it does not yet overlap.
struct Sweep {
    mover: Rounded,
    motion: DVec2,
    slack: f64,
}

impl Sweep {
    fn against(&self, target: &Form) -> Option<Impact> {
        match *target {
            Form::Disc { center, radius } if self.mover.is_disc() => {
                self.disc_to_disc(center, radius)
            }
            Form::Disc { center, radius } => {
                let reversed = Self {
                    mover: Rounded::disc(center, radius),
                    motion: -self.motion,
                    slack: self.slack,
                };
                let impact = reversed.against(&Form::rect(self.mover.core))?.flipped();
                Some(Impact {
                    point: impact.point + self.motion * impact.time,
                    ..impact
                })
            }
            Form::Ring(Ring::Rect(rect)) if self.mover.radius == 0.0 => self.box_to(rect, None),
            _ if !self.mover.is_disc() => {
                earliest(target.edges().filter_map(|edge| self.box_to_edge(edge)))
            }
            _ if self.mover.radius > self.slack => {
                earliest(target.edges().filter_map(|edge| self.disc_to_edge(edge)))
            }
            Form::Line(line) => {
                let point = self.path().crossing(&line, self.slack)?;
                let normal = line.normal() * line.normal().dot(self.motion).signum();
                Some(Impact::new(self.path().fraction_of(point), point, normal))
            }
            Form::Ring(ring) => {
                let (time, _) = ring.first_stretch(&self.path(), self.slack)?;
                let point = self.path().at(time);
                let facing = ring
                    .edges()
                    .filter(|edge| edge.normal().dot(self.motion) < 0.0);
                let entered =
                    facing.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))?;
                Some(Impact::new(time, point, -entered.normal()))
            }
        }
    }

    fn path(&self) -> Segment {
        Segment::between(
            self.mover.core.center(),
            self.mover.core.center() + self.motion,
        )
    }

    fn disc_to_disc(&self, center: DVec2, radius: f64) -> Option<Impact> {
        let (path, reach) = (self.path(), self.mover.radius + radius);
        if path.distance(center) >= reach - self.slack {
            return None;
        }
        let (length, offset) = (self.motion.length(), center - path.start());
        let (ahead, aside) = (
            offset.dot(self.motion) / length,
            offset.perp_dot(self.motion) / length,
        );
        let time =
            ((ahead - ((reach - aside) * (reach + aside)).max(0.0).sqrt()) / length).max(0.0);
        let normal = (center - path.at(time)).normalize_or(self.motion / length);
        Some(Impact::new(time, center - normal * radius, normal))
    }

    /// A circle meets an edge on its face or at one of its ends.
    fn disc_to_edge(&self, edge: Segment) -> Option<Impact> {
        let path = self.path();
        let normal = edge.normal() * edge.normal().dot(edge.start() - path.start()).signum();
        let gap = normal.dot(edge.start() - path.start()) - self.mover.radius;
        let closing = normal.dot(self.motion);
        if gap >= -2.0 * self.slack && closing > gap.max(0.0) + self.slack {
            let time = (gap / closing).max(0.0);
            let point = path.at(time) + normal * self.mover.radius;
            if (0.0..=1.0).contains(&edge.fraction_of(point)) {
                return Some(Impact::new(time, point, normal));
            }
        }
        earliest(
            [edge.start(), edge.end()]
                .into_iter()
                .filter_map(|end| self.disc_to_disc(end, 0.0)),
        )
    }

    fn box_to_edge(&self, edge: Segment) -> Option<Impact> {
        let slanted = edge.vector().abs().min_element() > self.slack;
        self.box_to(
            Rect::spanning(edge.start(), edge.end()),
            slanted.then_some(edge),
        )
    }

    /// The separating-axis test through time: they overlap while their shadows do on every axis.
    fn box_to(&self, bounds: Rect, slant: Option<Segment>) -> Option<Impact> {
        let (center, half) = (self.mover.core.center(), self.mover.core.size() / 2.0);
        let square = |axis: DVec2| {
            (
                axis,
                axis.dot(bounds.center() - center),
                axis.dot(half + bounds.size() / 2.0),
            )
        };
        let slanted = slant.map(|edge| {
            (
                edge.normal(),
                edge.normal().dot(edge.start() - center),
                edge.normal().abs().dot(half),
            )
        });
        let (mut from, mut until) = (0.0_f64, 1.0_f64);
        let mut first = Impact {
            time: f64::NEG_INFINITY,
            point: center,
            normal: DVec2::X,
            tied: false,
        };
        for (axis, offset, reach) in [square(DVec2::X), square(DVec2::Y)]
            .into_iter()
            .chain(slanted)
        {
            let speed = axis.dot(self.motion);
            if speed == 0.0 {
                if offset.abs() >= reach - self.slack {
                    return None;
                }
                continue;
            }
            let (normal, offset, speed) =
                (axis * speed.signum(), offset * speed.signum(), speed.abs());
            from = from.max((offset - reach + self.slack) / speed);
            until = until.min((offset + reach - self.slack) / speed);
            let time = (offset - reach) / speed;
            let tied = ((time - first.time) * speed.min(first.normal.dot(self.motion).abs())).abs()
                <= self.slack;
            // In a tie, stop the slower axis: that keeps most of the motion.
            if tied && speed < first.normal.dot(self.motion) || !tied && time > first.time {
                first = Impact {
                    time,
                    normal,
                    tied,
                    ..first
                };
            }
            first.tied |= tied;
        }
        (from < until).then(|| {
            let at = self.mover.core.moved(self.motion * first.time.max(0.0));
            let point = match slant {
                Some(_) if first.normal.abs().min_element() > 0.0 => {
                    at.center() + half * first.normal.signum()
                }
                Some(edge) => {
                    if first.normal.dot(edge.vector()) > 0.0 {
                        edge.start()
                    } else {
                        edge.end()
                    }
                }
                None => (at.min().max(bounds.min()) + at.max().min(bounds.max())) / 2.0,
            };
            Impact {
                tied: first.tied,
                ..Impact::new(first.time, point, first.normal)
            }
        })
    }
}
