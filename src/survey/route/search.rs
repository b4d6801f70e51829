//! Safe-interval search: A* whose states are a node, one unseen stretch of time there, and the
//! loot in hand. Arriving earlier in a stretch is never worse, so each needs only one visit.

use super::lattice::{Lattice, Node};
use crate::survey::watch::{Watch, Window, safe_stretch};
use crate::world::{Cancel, Waypoint};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::ops::Range;

/// A visit offers the departures of this many seconds, then queues itself again for the rest.
const PATIENCE: f64 = 2.0;

/// Most routes are found within this many states. Past it, ruling one out is tried first.
const FIRST_TRY: usize = 400_000;
/// About 300 MB, and a few seconds.
const MOST_STATES: usize = 5_000_000;

/// Each node's windows, worked out when it is first reached.
pub(super) struct Timetable<'a> {
    pub lattice: &'a Lattice,
    watch: &'a Watch,
    /// Nodes that are clear of walls and not always seen.
    pub open: Vec<bool>,
    margin: f64,
    known: Vec<Option<Range<u32>>>,
    windows: Vec<Window>,
}

impl<'a> Timetable<'a> {
    /// `margin` is extra distance to keep from all light.
    pub fn new(lattice: &'a Lattice, watch: &'a Watch, clear: &[bool], margin: f64) -> Self {
        let mut unused = Vec::new();
        let sometimes_safe = |node: Node| {
            unused.clear();
            clear[node as usize]
                && watch.by_cameras(lattice.position(node), lattice.clearance(node), &mut unused).is_some()
        };
        let open = (0..lattice.len() as Node).map(sometimes_safe).collect();
        Self { lattice, watch, open, margin, known: vec![None; lattice.len()], windows: Vec::new() }
    }

    fn windows(&mut self, node: Node) -> &[Window] {
        let range = self.known[node as usize].get_or_insert_with(|| {
            let (first, at, radius) =
                (self.windows.len() as u32, self.lattice.position(node), self.lattice.clearance(node));
            self.watch.by_cameras(at, radius, &mut self.windows);
            self.watch.by_patrols(at, radius + self.margin, &mut self.windows);
            first..self.windows.len() as u32
        });
        &self.windows[range.start as usize..range.end as usize]
    }
}

/// Up to six things to fetch in any order, then a place to end.
pub(super) struct Errands {
    /// The distance from each node to each thing, and last to the end.
    fields: Vec<Vec<f32>>,
    /// `onward[have][thing]`: the shortest walk from `thing` through all not yet had, to the end.
    onward: Vec<Vec<f32>>,
}

impl Errands {
    pub const MOST: usize = 6;

    pub fn new(table: &Timetable, ports: &[usize], cancel: &Cancel) -> Self {
        let lattice = table.lattice;
        let fields: Vec<Vec<f32>> = ports
            .iter()
            .map(|port| lattice.distances(lattice.in_reach(*port), &table.open, cancel))
            .collect();
        let things = ports.len() - 1;
        let apart = |from: usize, to: usize| {
            lattice.in_reach(ports[from]).map(|node| fields[to][node as usize]).fold(f32::INFINITY, f32::min)
        };
        let apart: Vec<Vec<f32>> =
            (0..things).map(|from| (0..=things).map(|to| apart(from, to)).collect()).collect();
        let mut onward = vec![vec![0.0; things]; 1 << things];
        for have in (0..1 << things).rev() {
            for thing in 0..things {
                let next = (0..things)
                    .filter(|next| have >> next & 1 == 0)
                    .map(|next| apart[thing][next] + onward[have | 1 << next][next]);
                onward[have][thing] = next.reduce(f32::min).unwrap_or(apart[thing][things]);
            }
        }
        Self { fields, onward }
    }

    /// The least distance still to walk. It is infinite if something cannot be reached.
    pub fn left(&self, node: Node, have: u8) -> f64 {
        let (things, have) = (self.fields.len() - 1, usize::from(have));
        let by = (0..things)
            .filter(|thing| have >> thing & 1 == 0)
            .map(|thing| self.fields[thing][node as usize] + self.onward[have | 1 << thing][thing]);
        by.reduce(f32::min).unwrap_or(self.fields[things][node as usize]).into()
    }

    /// A bit for each thing, and for the end, that is in reach of a node.
    fn in_reach(&self, node: Node) -> u8 {
        (0..self.fields.len())
            .filter(|thing| self.fields[*thing][node as usize] == 0.0)
            .map(|thing| 1 << thing)
            .sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// A whole route.
    Route,
    /// Only whether each goal can be reached at all, which is far cheaper to rule out.
    Reach,
}

pub(super) enum Outcome {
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
    pub fn thoroughly(&mut self, from: (Node, f64), whole: bool, enough: f64) -> Outcome {
        match self.run(Aim::Route, from, FIRST_TRY) {
            Outcome::GaveUp(_) if whole => match self.run(Aim::Reach, from, MOST_STATES) {
                Outcome::Found(..) => self.run(Aim::Route, from, MOST_STATES),
                Outcome::GaveUp(time) if time > enough => {
                    self.horizon = time.floor();
                    Outcome::Exhausted(0.0)
                }
                outcome => outcome,
            },
            outcome => outcome,
        }
    }

    fn run(&mut self, aim: Aim, (start, time): (Node, f64), most_states: usize) -> Outcome {
        let (errands, lattice, horizon, speed) = (self.errands, self.table.lattice, self.horizon, self.speed);
        let things = errands.fields.len() - 1;
        let carried = if aim == Aim::Route { (1 << things) - 1 } else { 0 };
        // More loot always comes first. That finds a route quickly, and misses none.
        let priority = |state: &State| match aim {
            Aim::Route => {
                state.time
                    + errands.left(state.node, state.have) * 1.001 / speed
                    + f64::from((carried & !state.have).count_ones()) * horizon * 4.0
            }
            Aim::Reach => state.time,
        };
        let key =
            |node: Node, have: u8, until: f64| (node, ((until * 50.0 + 0.37) as u32) << 6 | u32::from(have));
        let mut states = vec![State {
            node: start,
            from: 0,
            time,
            have: errands.in_reach(start) & carried,
            waited: false,
        }];
        let mut earliest: FxHashMap<(Node, u32), f32> = FxHashMap::default();
        let mut frontier = BinaryHeap::from([Reverse((0, 0))]);
        let (mut reached, mut most_carried, mut latest_progress) = (0, vec![0_u8; lattice.len()], 0.0_f64);
        while let Some(Reverse((_, place))) = frontier.pop() {
            let state = states[place as usize];
            if states.len() > most_states || self.cancel.is_cancelled() {
                return Outcome::GaveUp(state.time);
            }
            let Some((_, until)) = safe_stretch(self.table.windows(state.node), state.time, horizon)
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
            if (aim == Aim::Route && state.have == carried && here >> things == 1)
                || (aim == Aim::Reach && reached == (2 << things) - 1)
            {
                return Outcome::Found(self.trace(&states, place), state.node);
            }
            let mut queue = |next: State| {
                frontier.push(Reverse((priority(&next).to_bits(), states.len() as u32)));
                states.push(next);
            };
            let mut worth_waiting = false;
            lattice.neighbours(state.node, |node, distance| {
                if !self.table.open[node as usize] {
                    return;
                }
                let (windows, walk, mut time) = (self.table.windows(node), distance / speed, state.time);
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
                queue(State { from: place, time: state.time + PATIENCE, waited: true, ..state });
            }
        }
        Outcome::Exhausted(latest_progress)
    }

    fn trace(&self, states: &[State], last: u32) -> Vec<(Waypoint, bool)> {
        let position = |state: &State| self.table.lattice.position(state.node);
        let (mut path, mut place) = (Vec::new(), last);
        while place != 0 {
            let state = &states[place as usize];
            let before = &states[state.from as usize];
            path.push((Waypoint { time: state.time, at: position(state) }, state.have != before.have));
            let left_at = state.time - position(state).distance(position(before)) / self.speed;
            if !state.waited && left_at > before.time + 1e-5 {
                path.push((Waypoint { time: left_at, at: position(before) }, false));
            }
            place = state.from;
        }
        path.push((Waypoint { time: states[0].time, at: position(&states[0]) }, true));
        path.reverse();
        path
    }
}
