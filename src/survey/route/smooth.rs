//! From a staircase of grid steps to the straight runs and pauses that a person would make.
//!
//! The first pass replaces as many steps as it can by each straight leg that is clear and unseen.
//! The second drops the stop-and-go that is left, where an even walk will do.

use super::cell::Cell;
use super::space::SearchSpace;
use super::state::{SAME_MOMENT, Step};
use crate::geometry::DVec2;
use crate::route::Waypoint;
use crate::survey::exposure::Alarm;
use crate::survey::slice_timer::SliceTimer;

/// Between the places at which a leg is checked, in the grid's spacings.
const SAMPLE_SPACING: f64 = 0.7;
/// A short leg may fail where a longer one works, so a failure is final only at this many steps.
const LONG_STRIDE: usize = 16;
/// A leg or a wait shorter than this, in seconds, reads as a stutter.
const BRIEF: f64 = 0.3;
/// The most waypoints that one even walk replaces.
const MOST_DROPPED: usize = 12;

pub struct Smoother<'a> {
    space: &'a SearchSpace,
    steps: &'a [Step],
    /// The indices of the steps that must be kept, in order.
    pinned: Vec<usize>,
    /// The index of the step at which the alarm sounds.
    alarm_step: Option<usize>,
    sample_spacing: f64,
    /// Circles of this radius round the samples hold the thief all the way between them.
    sample_radius: f64,
}

#[derive(Clone, Copy)]
struct Leg {
    leave: Waypoint,
    arrive: Waypoint,
}

/// A leg that stands for all the steps up to one.
#[derive(Clone, Copy)]
struct Shortcut {
    leg: Leg,
    last_step: usize,
}

/// Where the smoothed path has got to.
#[derive(Clone, Copy)]
struct Cursor {
    step: usize,
    /// The step's place, at the step's time or earlier. It is safe to wait there until then.
    here: Waypoint,
}

impl<'a> Smoother<'a> {
    /// `margin` is extra distance to keep from all light.
    pub fn new(space: &'a SearchSpace, steps: &'a [Step], margin: f64) -> Self {
        let sample_spacing = space.graph.spacing() * SAMPLE_SPACING;
        Self {
            space,
            steps,
            pinned: pinned_steps(steps),
            alarm_step: steps
                .iter()
                .position(|step| sounds_alarm(step.waypoint, space)),
            sample_spacing,
            sample_radius: space.thief.radius.hypot(sample_spacing / 2.0) * 1.002 + margin,
        }
    }

    pub async fn smooth(&self) -> Vec<Waypoint> {
        let mut path = self.straighten().await;
        self.drop_stutters(&mut path).await;
        path
    }

    async fn straighten(&self) -> Vec<Waypoint> {
        let Some(first) = self.steps.first() else {
            return Vec::new();
        };
        let mut path = vec![first.waypoint];
        let mut cursor = Cursor {
            step: 0,
            here: first.waypoint,
        };
        let mut timer = SliceTimer::for_slow_steps();
        while cursor.step + 1 < self.steps.len() {
            timer.step().await;
            let Shortcut { leg, last_step } = self.longest_shortcut(cursor);
            append(&mut path, leg.leave);
            append(&mut path, leg.arrive);
            cursor = Cursor {
                step: last_step,
                here: leg.arrive,
            };
        }
        path
    }

    /// Doubles the stride while shortcuts work, and then halves it to close in on their limit.
    fn longest_shortcut(&self, from: Cursor) -> Shortcut {
        let next = from.step + 1;
        let as_searched = Shortcut {
            leg: Leg {
                leave: self.steps[from.step].waypoint,
                arrive: self.steps[next].waypoint,
            },
            last_step: next,
        };
        let is_wait = as_searched.leg.leave.at == as_searched.leg.arrive.at;
        let later_pins = &self.pinned[self.pinned.partition_point(|&step| step < next)..];
        let next_pinned = later_pins.first().copied();
        if is_wait && next_pinned == Some(next) {
            return as_searched;
        }

        let limit = next_pinned.unwrap_or(self.steps.len() - 1);
        let mut best = self.shortcut(from, next).unwrap_or(as_searched);
        let mut stride = 2;
        while best.last_step < limit {
            let to = limit.min(best.last_step + stride);
            match self.shortcut(from, to) {
                Some(longer) => best = longer,
                None if stride >= LONG_STRIDE || to == limit => break,
                None => {}
            }
            stride *= 2;
        }
        while best.last_step < limit && stride > 1 {
            stride /= 2;
            if let Some(longer) = self.shortcut(from, limit.min(best.last_step + stride)) {
                best = longer;
            }
        }
        best
    }

    /// A straight leg to a later step, after which it is safe to wait until that step's time.
    fn shortcut(&self, from: Cursor, last_step: usize) -> Option<Shortcut> {
        let leave_as_searched = self.steps[from.step].waypoint;
        let target = self.steps[last_step].waypoint;
        if !self.is_clear(from.here.at, target.at) {
            return None;
        }
        let best_first = [
            self.at_full_speed(from.here, target.at),
            self.at_full_speed(leave_as_searched, target.at),
            Leg {
                leave: leave_as_searched,
                arrive: target,
            },
        ];
        let alarm = Alarm::sounded_if(self.alarm_step.is_some_and(|step| step <= from.step));
        for leg in best_first {
            if self.is_unseen(leg.arrive, target, alarm)
                && self.is_unseen(leg.leave, leg.arrive, alarm)
            {
                return Some(Shortcut { leg, last_step });
            }
        }
        None
    }

    fn at_full_speed(&self, leave: Waypoint, to: DVec2) -> Leg {
        let time = leave.time + leave.at.distance(to) / self.space.thief.speed;
        Leg {
            leave,
            arrive: Waypoint { time, at: to },
        }
    }

    /// Replaces stop-and-go, such as creeping behind a beam, by an even walk.
    async fn drop_stutters(&self, path: &mut Vec<Waypoint>) {
        let mut from = 0;
        let mut alarm = Alarm::Quiet;
        let mut timer = SliceTimer::for_slow_steps();
        while from + 2 < path.len() {
            timer.step().await;
            if sounds_alarm(path[from], self.space) {
                alarm = Alarm::Sounded;
            }
            let droppable = (from + 1..path.len() - 1)
                .take_while(|&index| self.is_stutter(path, index))
                .take(MOST_DROPPED)
                .count();
            for count in (1..=droppable).rev() {
                let to = from + count + 1;
                if self.is_clear(path[from].at, path[to].at)
                    && self.is_unseen(path[from], path[to], alarm)
                {
                    path.drain(from + 1..to);
                    break;
                }
            }
            from += 1;
        }
    }

    fn is_stutter(&self, path: &[Waypoint], index: usize) -> bool {
        let seconds_before = path[index].time - path[index - 1].time;
        let seconds_after = path[index + 1].time - path[index].time;
        seconds_before.min(seconds_after) < BRIEF && !self.is_required(path[index].at)
    }

    fn is_required(&self, at: DVec2) -> bool {
        let mut pinned = self.pinned.iter();
        pinned.any(|&step| self.steps[step].waypoint.at == at)
    }

    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        let radius = self.space.thief.radius * 1.01;
        self.space.obstacles.can_walk(from, to, radius)
    }

    /// Each sample must be safe from when the thief is at the one before until it is at the next.
    fn is_unseen(&self, from: Waypoint, to: Waypoint, alarm: Alarm) -> bool {
        let exposure = &self.space.exposure;
        let seconds = (to.time - from.time).max(0.0);
        let length = from.at.distance(to.at);
        let last_sample = (length / self.sample_spacing).ceil().max(1.0);
        let mut windows = Vec::new();
        for sample in 0..=last_sample as u32 {
            let sample = f64::from(sample);
            let at = from.at.lerp(to.at, sample / last_sample);
            let since = from.time + seconds * ((sample - 1.0) / last_sample).max(0.0);
            let until = from.time + seconds * ((sample + 1.0) / last_sample).min(1.0);
            let cell = Cell {
                center: at,
                size: self.sample_spacing,
            };
            let alarm = self.space.alarm_at(cell, alarm);
            if exposure.sees(at, self.sample_radius, since..until, alarm, &mut windows) {
                return false;
            }
        }
        true
    }
}

fn sounds_alarm(waypoint: Waypoint, space: &SearchSpace) -> bool {
    space.has_alarm && space.is_loot_in_reach(waypoint.at, 0.0)
}

/// The indices of the steps that are required, or are part of a wait that ends in one that is.
fn pinned_steps(steps: &[Step]) -> Vec<usize> {
    let mut pinned = Vec::new();
    let mut pinned_place = None;
    for (index, step) in steps.iter().enumerate().rev() {
        if step.is_required || pinned_place == Some(step.waypoint.at) {
            pinned.push(index);
            pinned_place = Some(step.waypoint.at);
        } else {
            pinned_place = None;
        }
    }
    pinned.reverse();
    pinned
}

/// Adds a waypoint, unless it repeats the last. Two waits in one place become one.
fn append(path: &mut Vec<Waypoint>, waypoint: Waypoint) {
    if let [.., last] = path[..]
        && last.at == waypoint.at
    {
        if waypoint.time <= last.time + SAME_MOMENT {
            return;
        }
        if let [.., before_last, _] = path[..]
            && before_last.at == waypoint.at
        {
            path.pop();
        }
    }
    path.push(waypoint);
}
