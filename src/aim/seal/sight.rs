//! The facings at which a camera would glimpse a thief who keeps to a route.

use crate::collision::Lit;
use crate::geometry::{Angle, DVec2, Shape};
use crate::lens::Lens;
use crate::level::{Game, Level, Rock};
use crate::route::{Waypoint, position_at};
use crate::time::TICK;
use std::ops::Range;

/// A camera is turned by whole steps from the way that it was found facing.
pub const FACINGS: usize = 240;
pub const STEP_DEGREES: f64 = 360.0 / FACINGS as f64;

/// The thief is taken to be this much of its size, so that what is seen here is seen in the game.
const SURE_SIZE: f64 = 0.9;
/// Between two moments it walks no more than this share of its radius, unless a tick is further.
const STRIDE: f64 = 0.6;
const MOST_TICKS_APART: f64 = 6.0;

/// A route, as the thief at many moments.
pub struct Walk {
    moments: Vec<Waypoint>,
    radius: f64,
    rocks: Vec<Rock>,
}

/// The directions in which a part of the thief can be seen at some time, in degrees.
pub struct Glimpse {
    time: f64,
    directions: Range<f64>,
}

impl Walk {
    pub fn new(level: &Level, path: &[Waypoint]) -> Self {
        let radius = level.thief.radius;
        let ticks_apart = (STRIDE * radius / level.thief.speed / TICK).clamp(1.0, MOST_TICKS_APART);
        let last_tick = path.last().map_or(0, |last| (last.time / TICK) as u32);
        let mut moments = Vec::new();
        for tick in (1..=last_tick).step_by(ticks_apart as usize) {
            let time = f64::from(tick) * TICK;
            moments.extend(position_at(path, time).map(|at| Waypoint { time, at }));
        }
        Self {
            moments,
            radius: radius * SURE_SIZE,
            rocks: if level.game == Game::Heist {
                Vec::new()
            } else {
                level.rocks.clone()
            },
        }
    }

    /// `lit` is all that a camera could be turned to.
    pub fn glimpses(&self, lit: &Lit) -> Vec<Glimpse> {
        let eye = lit.cone().apex();
        let reach = lit.cone().range() + self.radius;
        let mut glimpses = Vec::new();
        for &Waypoint { time, at } in &self.moments {
            if at.distance_squared(eye) > reach * reach {
                continue;
            }
            lit.bearings_of(&Shape::disc(at, self.radius), |from, to| {
                let mut directions = from.degrees()..to.degrees();
                for rock in &self.rocks {
                    let offset = rock.position_at(time) - eye;
                    if offset.length() < at.distance(eye) {
                        directions = outside_shadow(directions, offset, rock.radius);
                    }
                }
                if !directions.is_empty() {
                    glimpses.push(Glimpse { time, directions });
                }
            });
        }
        glimpses
    }
}

/// The longer part that a rock leaves. `offset` is from the camera to the rock.
fn outside_shadow(directions: Range<f64>, offset: DVec2, radius: f64) -> Range<f64> {
    let Range { start, end } = directions;
    if offset.length() <= radius {
        return start..start;
    }
    let middle = Angle::from_degrees(start.midpoint(end));
    let centre = (middle + middle.turn_to(Angle::of(offset))).degrees();
    let half_width = libm::asin(radius / offset.length()).to_degrees();
    if centre < middle.degrees() {
        start.max(centre + half_width)..end
    } else {
        start..end.min(centre - half_width)
    }
}

/// The runs of steps by which a lens could be turned to take in any of the glimpses.
pub fn facings_that_see(glimpses: &[Glimpse], lens: &Lens) -> Vec<Range<usize>> {
    let half_fov = lens.fov.degrees() / 2.0;
    // One more, for where the last run ends.
    let mut sees = [false; FACINGS + 1];
    for glimpse in glimpses {
        let facing = lens.facing_at(glimpse.time).degrees();
        let first = ((glimpse.directions.start - half_fov - facing) / STEP_DEGREES).ceil();
        let last = ((glimpse.directions.end + half_fov - facing) / STEP_DEGREES).floor();
        let count = ((last - first + 1.0) as usize).min(FACINGS);
        let first = (first as i64).rem_euclid(FACINGS as i64) as usize;
        sees[first..FACINGS.min(first + count)].fill(true);
        sees[..(first + count).saturating_sub(FACINGS)].fill(true);
    }
    let mut runs = Vec::new();
    let mut start = 0;
    for run in sees.chunk_by(|a, b| a == b) {
        if run[0] {
            runs.push(start..start + run.len());
        }
        start += run.len();
    }
    runs
}
