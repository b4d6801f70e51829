//! The ghosts that walk the thief's route, and the clock that they share with all that watches.
//!
//! Where all that moves repeats together, a thief who sets off one cycle later is just as unseen.
//! So a ghost sets off in every cycle, and the player sees the weak spot used again and again.

use crate::collision::Tag;
use crate::frame::{Frame, Look, RouteAge, Thing};
use crate::geometry::{Angle, Shape};
use crate::route::{Waypoint, position_at};
use crate::time::TICK;

/// How much faster than a real thief a ghost walks.
const PACE: f64 = 1.5;
/// With no cycle, the ghost waits at the end for so many of its seconds, and starts again.
const REST: f64 = 0.5;
/// In seconds. A shorter cycle is taken several at a time, or the floor would be crowded.
const SHORTEST_CYCLE: f64 = 4.0;
const MOST_GHOSTS: u32 = 8;
/// Of the ghosts that set off before the latest. Its own tag is the last of all.
const FIRST_TAG: u32 = u32::MAX - MOST_GHOSTS;

#[derive(Clone)]
pub(super) struct Ghosts {
    /// In seconds since the latest set off.
    pub time: f64,
    /// The seconds after which all that moves is back where it was.
    cycle: Option<f64>,
}

impl Ghosts {
    /// `periods` are those of all that moves.
    pub fn new(periods: &[f64]) -> Self {
        Self {
            time: 0.0,
            cycle: common_cycle(periods),
        }
    }

    pub fn tick(&mut self, path: &[Waypoint]) {
        self.time += TICK * PACE;
        if let Some(cycle) = self.cycle {
            self.time %= cycle;
        } else if path.last().is_some_and(|last| self.time > last.time + REST) {
            self.time = 0.0;
        }
    }

    /// Adds the route too.
    pub fn show(&self, frame: &mut Frame, path: &[Waypoint], radius: f64, age: RouteAge) {
        if let Some(cycle) = self.cycle
            && let Some(last) = path.last()
        {
            for earlier in 1..MOST_GHOSTS {
                let time = self.time + cycle * f64::from(earlier);
                if time < last.time
                    && let Some(at) = position_at(path, time)
                {
                    let tag = Tag(FIRST_TAG + earlier);
                    let mut ghost = Thing::new(tag, Look::Ghost, Shape::disc(at, radius));
                    ghost.aim = heading_at(path, time);
                    frame.things.push(ghost);
                }
            }
        }
        frame.show_route(path, self.time, radius, age);
    }
}

/// The way that a walker is going or, while it waits, will go next.
pub(super) fn heading_at(path: &[Waypoint], time: f64) -> Angle {
    let here = position_at(path, time).unwrap_or_default();
    let mut ahead = path.iter().filter(|waypoint| waypoint.time > time);
    match ahead.find(|waypoint| waypoint.at != here) {
        Some(next) => Angle::of(next.at - here),
        None => Angle::ZERO,
    }
}

/// `None` unless the longest period is a multiple of every other.
fn common_cycle(periods: &[f64]) -> Option<f64> {
    let longest = periods.iter().copied().reduce(f64::max)?;
    for period in periods {
        let repeats = longest / period;
        if (repeats - repeats.round()).abs() > 1e-6 {
            return None;
        }
    }
    Some(longest * (SHORTEST_CYCLE / longest).ceil())
}
