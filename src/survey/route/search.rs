//! Safe-interval search: A* whose states are a node, one unseen stretch of time there, and the
//! loot in hand. Arriving earlier in a stretch is never worse, so each needs only one visit.

use super::errands::Errands;
use super::lattice::Node;
use super::timetable::Timetable;
use crate::platform::Cancel;
use crate::route::Waypoint;
use crate::survey::watch::safe_stretch;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

/// A visit offers the departures of this many seconds, then queues itself again for the rest.
const PATIENCE: f64 = 2.0;

/// Most routes are found within this many states. Past it, ruling one out is tried first.
const FIRST_TRY: usize = 400_000;
/// How far round each goal, in world units, it is tried on its own.
const RAID_RADII: [f64; 4] = [3.0, 6.0, 12.0, 24.0];
/// About 300 MB, and ten seconds.
const MOST_STATES: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// A whole route.
    Route,
    /// Only whether each goal can be reached at all, which is far cheaper to rule out.
    Reach,
    /// From `radius` away to one goal and, unless that is the end, away again.
    Raid { goal: usize, radius: f64 },
}

pub(super) enum SearchEnd {
    /// Each waypoint with whether loot is taken there, and the last node.
    Found(Vec<(Waypoint, bool)>, Node),
    /// With the latest time at which the thief got somewhere new.
    Exhausted(f64),
    /// Out of states, or cancelled. For [`Aim::Reach`], every time before this was searched.
    GaveUp(f64),
}

#[derive(Clone, Copy)]
struct State {
    node: Node,
    /// The place of its parent, or for a first state its own.
    from: u32,
    time: f64,
    have: u8,
    /// It is its parent, later.
    waited: bool,
}

pub(super) struct Search<'a, 'b> {
    pub table: &'b mut Timetable<'a>,
    pub errands: &'b Errands,
    pub speed: f64,
    pub horizon: f64,
    pub cancel: &'b Cancel,
}

impl Search<'_, '_> {
    /// Looks for a route from a node and a time, and tries harder only if the answer has to be
    /// `whole`. If it runs out of room after searching all times up to `enough`, the horizon comes
    /// down to what was searched.
    pub fn thoroughly(&mut self, from: (Node, f64), whole: bool, enough: f64) -> SearchEnd {
        let outcome = self.run(Aim::Route, &[from], FIRST_TRY);
        if !whole || !matches!(outcome, SearchEnd::GaveUp(_)) {
            return outcome;
        }
        if let Some(exhausted) = self.find_safe_goal(from) {
            return exhausted;
        }
        match self.run(Aim::Reach, &[from], MOST_STATES) {
            SearchEnd::Found(..) => self.run(Aim::Route, &[from], MOST_STATES),
            SearchEnd::GaveUp(time) if time > enough => {
                self.horizon = time.floor();
                SearchEnd::Exhausted(0.0)
            }
            outcome => outcome,
        }
    }

    /// Looks for a goal that is safe even from a thief who may appear near it at any moment. That
    /// rules out every route, and needs only the goal's surroundings searched.
    fn find_safe_goal(&mut self, from: (Node, f64)) -> Option<SearchEnd> {
        let goals = 0..=self.errands.things();
        let raids = RAID_RADII
            .into_iter()
            .flat_map(|radius| goals.clone().map(move |goal| (goal, radius)));
        let mut outcomes = raids.map(|(goal, radius)| self.raid(goal, radius, from));
        let failure = outcomes.find(|outcome| !matches!(outcome, SearchEnd::Found(..)));
        failure.filter(|outcome| matches!(outcome, SearchEnd::Exhausted(_)))
    }

    fn raid(&mut self, goal: usize, radius: f64, from: (Node, f64)) -> SearchEnd {
        // Too thick for any step to cross without landing in it.
        let ring = radius..radius + self.table.lattice.spacing * 2.5;
        let mut starts =
            Vec::from_iter((self.errands.distance(from.0, goal) < radius).then_some(from));
        for node in (0..self.table.lattice.len() as Node)
            .filter(|node| ring.contains(&self.errands.distance(*node, goal)))
        {
            let (windows, mut time) = (self.table.windows(node), 0.0);
            while let Some((opens, closes)) = safe_stretch(windows, time, self.horizon) {
                if starts.len() > MOST_STATES {
                    return SearchEnd::GaveUp(0.0);
                }
                starts.push((node, opens));
                time = closes + 1e-6;
            }
        }
        self.run(Aim::Raid { goal, radius }, &starts, MOST_STATES)
    }

    fn run(&mut self, aim: Aim, starts: &[(Node, f64)], most_states: usize) -> SearchEnd {
        let (errands, lattice, horizon, speed) =
            (self.errands, self.table.lattice, self.horizon, self.speed);
        let things = errands.things();
        let carried = match aim {
            Aim::Route => (1 << things) - 1,
            Aim::Raid { goal, .. } if goal < things => 1 << goal,
            _ => 0,
        };
        let is_outside = |node: Node| matches!(aim, Aim::Raid { goal, radius } if errands.distance(node, goal) >= radius);
        // More loot always comes first. That finds a route quickly, and misses none.
        let priority = |state: &State| match aim {
            Aim::Route => {
                state.time
                    + errands.left(state.node, state.have) * 1.001 / speed
                    + f64::from((carried & !state.have).count_ones()) * horizon * 4.0
            }
            Aim::Reach => state.time,
            Aim::Raid { goal, radius } => {
                let inward = errands.distance(state.node, goal);
                state.time
                    + (radius + if state.have == 0 { inward } else { -inward }).max(0.0) / speed
            }
        };
        let key = |node: Node, have: u8, until: f64| {
            (node, ((until * 50.0 + 0.37) as u32) << 6 | u32::from(have))
        };
        let first = |(from, &(node, time))| State {
            node,
            from,
            time,
            have: errands.in_reach(node) & carried,
            waited: false,
        };
        let mut states: Vec<State> = (0..).zip(starts).map(first).collect();
        let mut earliest: FxHashMap<(Node, u32), f32> = FxHashMap::default();
        let mut frontier: BinaryHeap<_> = states
            .iter()
            .map(|state| Reverse((priority(state).to_bits(), state.from)))
            .collect();
        let (mut reached, mut most_carried, mut latest_progress) =
            (0, vec![0_u8; lattice.len()], 0.0_f64);
        while let Some(Reverse((_, place))) = frontier.pop() {
            let state = states[place as usize];
            if states.len() > most_states || self.cancel.is_cancelled() {
                return SearchEnd::GaveUp(state.time);
            }
            let Some((_, until)) =
                safe_stretch(self.table.windows(state.node), state.time, horizon)
                    .filter(|(from, _)| *from == state.time)
            else {
                continue;
            };
            if !state.waited
                && earliest
                    .get(&key(state.node, state.have, until))
                    .is_some_and(|best| *best < state.time as f32)
            {
                continue;
            }
            let here = errands.in_reach(state.node);
            reached |= here;
            if most_carried[state.node as usize] <= state.have.count_ones() as u8 {
                most_carried[state.node as usize] = state.have.count_ones() as u8 + 1;
                latest_progress = latest_progress.max(state.time);
            }
            let is_done = match aim {
                Aim::Route => state.have == carried && here >> things == 1,
                Aim::Raid { .. } => {
                    state.have == carried
                        && (here >> things == 1 || (carried != 0 && is_outside(state.node)))
                }
                Aim::Reach => reached == (2 << things) - 1,
            };
            if is_done {
                return SearchEnd::Found(self.trace(&states, place), state.node);
            }
            let mut queue = |next: State| {
                frontier.push(Reverse((priority(&next).to_bits(), states.len() as u32)));
                states.push(next);
            };
            let mut worth_waiting = false;
            lattice.neighbours(state.node, |node, distance| {
                if !self.table.open[node as usize] || (state.have == 0 && is_outside(node)) {
                    return;
                }
                let (windows, walk, mut time) =
                    (self.table.windows(node), distance / speed, state.time);
                // Both ends must be unseen for the whole of the step.
                while let Some((leave, closes)) =
                    safe_stretch(windows, time, horizon).filter(|(leave, _)| leave + walk < until)
                {
                    if leave > state.time + PATIENCE {
                        worth_waiting = true;
                        break;
                    }
                    let next = State {
                        node,
                        from: place,
                        time: leave + walk,
                        have: (state.have | errands.in_reach(node)) & carried,
                        waited: false,
                    };
                    match earliest.entry(key(node, next.have, closes)) {
                        _ if next.time >= closes => {}
                        Entry::Occupied(best) if *best.get() <= next.time as f32 + 1e-3 => {}
                        entry => {
                            entry.insert_entry(next.time as f32);
                            queue(next);
                        }
                    }
                    time = closes + 1e-6;
                }
            });
            if worth_waiting {
                queue(State {
                    from: place,
                    time: state.time + PATIENCE,
                    waited: true,
                    ..state
                });
            }
        }
        SearchEnd::Exhausted(latest_progress)
    }

    fn trace(&self, states: &[State], last: u32) -> Vec<(Waypoint, bool)> {
        let position = |state: &State| self.table.lattice.position(state.node);
        let (mut path, mut place) = (Vec::new(), last);
        while states[place as usize].from != place {
            let state = &states[place as usize];
            let before = &states[state.from as usize];
            path.push((
                Waypoint {
                    time: state.time,
                    at: position(state),
                },
                state.have != before.have,
            ));
            let left_at = state.time - position(state).distance(position(before)) / self.speed;
            if !state.waited && left_at > before.time + 1e-5 {
                path.push((
                    Waypoint {
                        time: left_at,
                        at: position(before),
                    },
                    false,
                ));
            }
            place = state.from;
        }
        let first = &states[place as usize];
        path.push((
            Waypoint {
                time: first.time,
                at: position(first),
            },
            true,
        ));
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use super::super::lattice::Lattice;
    use super::*;

    use crate::level::Source;
    use crate::survey::watch::Watch;

    #[test]
    fn no_goal_of_a_level_that_has_a_route_is_called_safe() {
        let levels = crate::catalogue::CATALOGUE
            .iter()
            .filter(|entry| !entry.text.is_empty());
        for (name, level) in levels.map(|entry| {
            (
                &entry.name,
                Source::parse(entry.text.as_bytes()).unwrap().level,
            )
        }) {
            let (solids, watch, cancel) = (level.solids(), Watch::of(&level), &Cancel::default());
            let lattice = Lattice::new(&level, level.start, &solids);
            let table = &mut Timetable::new(&lattice, &watch, &lattice.clear_of(&solids), 0.0);
            let errands = &Errands::new(table, &Vec::from_iter(1..=level.loot.len() + 1), cancel);
            let mut search = Search {
                table,
                errands,
                speed: level.thief.speed,
                horizon: 90.0,
                cancel,
            };
            assert!(
                search.find_safe_goal((lattice.port(0), 0.0)).is_none(),
                "{name}"
            );
        }
    }
}
