//! From a staircase of lattice steps to the straight dashes and pauses that a person would make.

use crate::collision::Walls;
use crate::geometry::{DVec2, Shape};
use crate::route::Waypoint;
use crate::survey::watch::{Watch, safe_stretch};

/// A leg or a wait shorter than this, in seconds, reads as a stutter.
const BRIEF: f64 = 0.3;

pub(super) struct Smoother<'a> {
    pub watch: &'a Watch,
    pub solids: &'a Walls,
    pub radius: f64,
    pub speed: f64,
    /// Samples this far apart, each keeping `clearance`, cover all of the line between them.
    pub spacing: f64,
    pub clearance: f64,
}

impl Smoother<'_> {
    /// Replaces as many steps as it can by each straight line, but keeps the pinned waypoints.
    pub fn smooth(&self, steps: &[(Waypoint, bool)]) -> Vec<Waypoint> {
        let Some(&(mut here, _)) = steps.first() else {
            return Vec::new();
        };
        let (mut path, mut done) = (vec![here], 0);
        // A wait that ends in taking loot is kept whole.
        let is_pinned = |step: usize| {
            steps[step..]
                .iter()
                .take_while(|(later, _)| later.at == steps[step].0.at)
                .any(|(_, takes)| *takes)
        };
        while done + 1 < steps.len() {
            let pin = (done + 1..steps.len())
                .find(|step| is_pinned(*step))
                .unwrap_or(steps.len() - 1);
            let due = steps[done].0;
            let (mut best, mut stride) = ((done + 1, [due, steps[done + 1].0]), 1);
            let mut growing = true;
            if is_pinned(done + 1) && due.at == steps[done + 1].0.at {
                stride = 0;
            }
            // Doubles the shortcut while it works, then closes in on its limit.
            while stride > 0 {
                let to = (best.0 + stride - usize::from(growing && stride == 1)).min(pin);
                match self.shortcut(here, due, steps[to].0) {
                    Some(leg) => best = (to, leg),
                    None => growing &= stride < 16 && to < pin,
                }
                stride = if best.0 == pin && to == pin {
                    0
                } else if growing {
                    stride * 2
                } else {
                    stride / 2
                };
            }
            let [leave, arrive] = best.1;
            for waypoint in [leave, arrive] {
                match path[..] {
                    [.., last] if waypoint.time <= last.time + 1e-5 && waypoint.at == last.at => {}
                    [.., before, ref mut last]
                        if before.at == last.at && last.at == waypoint.at =>
                    {
                        *last = waypoint
                    }
                    _ => path.push(waypoint),
                }
            }
            (here, done) = (arrive, best.0);
        }
        self.steady(&mut path, |at| {
            steps.iter().any(|(step, takes)| *takes && step.at == at)
        });
        path
    }

    /// Drops the waypoints of stop-and-go, such as creeping behind a beam, where an even walk will do.
    fn steady(&self, path: &mut Vec<Waypoint>, is_pinned: impl Fn(DVec2) -> bool) {
        let mut from = 0;
        while from + 2 < path.len() {
            let is_brief = |step: &usize| {
                (path[*step].time - path[step - 1].time).min(path[step + 1].time - path[*step].time)
                    < BRIEF
                    && !is_pinned(path[*step].at)
            };
            let droppable = (from + 1..path.len() - 1)
                .take_while(is_brief)
                .take(12)
                .count();
            let is_direct = |to: &usize| {
                self.is_clear(path[from].at, path[*to].at) && self.is_unseen(path[from], path[*to])
            };
            if let Some(to) = (from + 2..from + 2 + droppable).rev().find(is_direct) {
                path.drain(from + 1..to);
            }
            from += 1;
        }
    }

    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        !self
            .solids
            .stop(&Shape::disc(from, self.radius * 1.01), to - from)
    }

    /// A straight leg to `to` for a walker who is `here` early, and could safely wait until `due`.
    /// Best is to go at once and at full speed; last, to leave and arrive on the old times.
    fn shortcut(&self, here: Waypoint, due: Waypoint, to: Waypoint) -> Option<[Waypoint; 2]> {
        if !self.is_clear(here.at, to.at) {
            return None;
        }
        let walk = here.at.distance(to.at) / self.speed;
        let dash = |leave: Waypoint| {
            [
                leave,
                Waypoint {
                    time: leave.time + walk,
                    ..to
                },
            ]
        };
        let legs = [dash(here), dash(due), [due, to]];
        legs.into_iter()
            .find(|&[leave, arrive]| self.is_unseen(arrive, to) && self.is_unseen(leave, arrive))
    }

    fn is_unseen(&self, from: Waypoint, to: Waypoint) -> bool {
        let count = (from.at.distance(to.at) / self.spacing).ceil().max(1.0);
        let time = |sample: f64| {
            from.time + (to.time - from.time).max(0.0) * (sample / count).clamp(0.0, 1.0)
        };
        (0..=count as u32).map(f64::from).all(|sample| {
            let (since, until) = (time(sample - 1.0), time(sample + 1.0));
            let windows = self
                .watch
                .windows(from.at.lerp(to.at, sample / count), self.clearance);
            windows
                .and_then(|windows| safe_stretch(&windows, since, until + 1.0))
                .is_some_and(|(start, end)| start == since && end > until)
        })
    }
}
