//! Safe-interval path planning: A* through space and time.
//!
//! A state is a node, one of the intervals in which that node is unseen, and the loot in hand. The
//! thief can wait anywhere in a safe interval, so arriving earlier in it is never worse, and only
//! the earliest arrival need be followed. That keeps time exact, with no time steps.

use super::goals::{GoalSet, Goals, MOST_LOOT};
use super::grid::Node;
use super::objective::Objective;
use super::space::{SearchSpace, WindowCache};
use super::state::{Arrival, Move, State, Step, steps_to};
use super::visits::Visits;
use crate::survey::exposure::{JUST_AFTER, SafeInterval, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A state queues the departures of this many seconds, and then queues a wait for the rest.
const WAIT_STEP: f64 = 2.0;
/// An arrival must beat the best so far by this many seconds to be followed.
const LEAST_GAIN: f64 = 1e-3;
/// Or by this fraction of the step that led to it, if that is less.
const LEAST_GAIN_A_STEP: f64 = 0.04;

pub enum SearchEnd {
    Found {
        steps: Vec<Step>,
        end: Arrival,
    },
    /// There is no way within the horizon.
    Exhausted {
        /// The latest time at which the thief got somewhere new, or there with more loot.
        last_progress: f64,
    },
    /// It ran out of states.
    GaveUp {
        /// For [`Objective::EachGoal`], every time before this was searched.
        time: f64,
    },
}

pub struct Search<'a> {
    space: &'a SearchSpace,
    goals: &'a Goals,
    objective: Objective,
    loot_wanted: GoalSet,
    horizon: f64,

    /// Every state that has been queued.
    states: Vec<State>,
    frontier: BinaryHeap<Reverse<Queued>>,
    earliest_arrivals: FxHashMap<StateKey, f32>,

    ever_reached: GoalSet,
    visits: Visits,
    last_progress: f64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The bits of a positive float, which sort as it does.
    estimate: u64,
    state: u32,
}

/// What two states have in common if only the earlier is worth following.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    node: Node,
    /// Packed, since there are millions.
    interval_and_loot: u32,
}

impl StateKey {
    fn new(node: Node, interval: SafeInterval, taken: GoalSet) -> Self {
        // An interval is known by its end, in fiftieths of a second. The offset keeps round times
        // away from where rounding errors could tip them into the next fiftieth.
        let interval = (interval.end * 50.0 + 0.37) as u32;
        Self {
            node,
            interval_and_loot: interval << MOST_LOOT | taken.index() as u32,
        }
    }
}

/// A state whose neighbours are being queued.
struct Departure {
    state: State,
    index: u32,
    /// When its node is next seen.
    safe_until: f64,
    /// Some neighbour becomes safe only after [`WAIT_STEP`].
    is_worth_waiting: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        space: &'a SearchSpace,
        goals: &'a Goals,
        objective: Objective,
        horizon: f64,
    ) -> Self {
        Self {
            space,
            goals,
            objective,
            loot_wanted: objective.loot_wanted(goals),
            horizon,
            states: Vec::new(),
            frontier: BinaryHeap::new(),
            earliest_arrivals: FxHashMap::default(),
            ever_reached: GoalSet::EMPTY,
            visits: Visits::none(space.graph.node_count()),
            last_progress: 0.0,
        }
    }

    pub async fn run(
        &mut self,
        starts: &[Arrival],
        most_states: usize,
        cache: &mut WindowCache,
    ) -> SearchEnd {
        let mut timer = SliceTimer::for_quick_steps();
        for start in starts {
            timer.step().await;
            self.queue(State {
                node: start.node,
                time: start.time,
                taken: self.taken_at(start.node, GoalSet::EMPTY),
                reached_by: Move::Start,
                parent: 0,
            });
        }
        while let Some(Reverse(next)) = self.frontier.pop() {
            timer.step().await;
            let state = self.states[next.state as usize];
            if self.states.len() > most_states {
                return SearchEnd::GaveUp { time: state.time };
            }
            let Some(interval) = self.interval_to_follow(&state, cache) else {
                continue;
            };
            self.note_progress(&state);
            if self.objective.is_met(&state, self.ever_reached, self.goals) {
                return self.found(next.state as usize);
            }
            self.queue_moves(next.state, interval.end, cache);
        }
        SearchEnd::Exhausted {
            last_progress: self.last_progress,
        }
    }

    pub fn into_visits(self) -> Visits {
        self.visits
    }

    /// A state's safe interval, unless it is seen or an earlier arrival has been queued since.
    fn interval_to_follow(&self, state: &State, cache: &mut WindowCache) -> Option<SafeInterval> {
        let windows = cache.windows_at(state.node, self.space);
        let interval = next_safe_interval(windows, state.time, self.horizon)?;
        if interval.start != state.time {
            return None;
        }
        // A wait is always later than the arrival that it follows from.
        if state.reached_by != Move::Wait {
            let key = StateKey::new(state.node, interval, state.taken);
            if let Some(&earliest) = self.earliest_arrivals.get(&key)
                && earliest < state.time as f32
            {
                return None;
            }
        }
        Some(interval)
    }

    fn note_progress(&mut self, state: &State) {
        self.ever_reached = self.ever_reached.union(self.goals.in_reach_of(state.node));
        if !self.visits.includes(state.node, state.taken.count()) {
            self.visits.add(state.node, state.taken.count());
            self.last_progress = self.last_progress.max(state.time);
        }
    }

    fn queue_moves(&mut self, index: u32, safe_until: f64, cache: &mut WindowCache) {
        let state = self.states[index as usize];
        let mut departure = Departure {
            state,
            index,
            safe_until,
            is_worth_waiting: false,
        };
        let space = self.space;
        space.graph.visit_neighbours(state.node, |next, length| {
            if self.may_enter(next, &state) {
                self.queue_walks(&mut departure, next, length / space.thief.speed, cache);
            }
        });
        if departure.is_worth_waiting {
            self.queue(State {
                time: state.time + WAIT_STEP,
                reached_by: Move::Wait,
                parent: index,
                ..state
            });
        }
    }

    #[inline]
    fn may_enter(&self, node: Node, from: &State) -> bool {
        if !self.space.usable[node.index()] {
            return false;
        }
        from.taken != GoalSet::EMPTY || !self.objective.is_outside(node, self.goals)
    }

    /// Queues the earliest walk into each of a neighbour's safe intervals. Both nodes must be
    /// unseen for all the `seconds` that it takes.
    #[inline]
    fn queue_walks(
        &mut self,
        from: &mut Departure,
        to: Node,
        seconds: f64,
        cache: &mut WindowCache,
    ) {
        let windows = cache.windows_at(to, self.space);
        let mut time = from.state.time;
        while let Some(interval) = next_safe_interval(windows, time, self.horizon) {
            let arrival = interval.start + seconds;
            if arrival >= from.safe_until {
                return;
            }
            if interval.start > from.state.time + WAIT_STEP {
                from.is_worth_waiting = true;
                return;
            }
            let taken = self.taken_at(to, from.state.taken);
            let key = StateKey::new(to, interval, taken);
            if arrival < interval.end && self.record_if_earliest(key, arrival, seconds) {
                self.queue(State {
                    node: to,
                    time: arrival,
                    taken,
                    reached_by: Move::Walk,
                    parent: from.index,
                });
            }
            time = interval.end + JUST_AFTER;
        }
    }

    /// The loot in hand after coming to a node with `taken`.
    #[inline]
    fn taken_at(&self, node: Node, taken: GoalSet) -> GoalSet {
        let in_reach = self.goals.in_reach_of(node);
        taken.union(in_reach).intersection(self.loot_wanted)
    }

    #[inline]
    fn record_if_earliest(&mut self, key: StateKey, arrival: f64, step_seconds: f64) -> bool {
        let least_gain = LEAST_GAIN.min(step_seconds * LEAST_GAIN_A_STEP);
        let earliest = self.earliest_arrivals.entry(key).or_insert(f32::INFINITY);
        if *earliest <= arrival as f32 + least_gain as f32 {
            return false;
        }
        *earliest = arrival as f32;
        true
    }

    fn queue(&mut self, state: State) {
        let speed = self.space.thief.speed;
        let estimate = self
            .objective
            .estimate(&state, self.goals, speed, self.horizon);
        self.frontier.push(Reverse(Queued {
            estimate: estimate.to_bits(),
            state: self.states.len() as u32,
        }));
        self.states.push(state);
    }

    fn found(&self, last: usize) -> SearchEnd {
        let State { node, time, .. } = self.states[last];
        SearchEnd::Found {
            steps: steps_to(last, &self.states, self.space),
            end: Arrival { node, time },
        }
    }
}
