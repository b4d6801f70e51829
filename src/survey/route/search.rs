//! Safe-interval path planning: A* through space and time.
//!
//! A state is a node, one of the intervals in which that node is unseen, and the loot in hand. The
//! thief can wait anywhere in a safe interval, so arriving earlier in it is never worse, and only
//! the earliest arrival need be followed. That keeps time exact, with no time steps. Where the
//! watchers soon repeat themselves, an arrival is not followed if one as good was made a cycle before.

use super::arrivals::{Arrivals, LeastGain};
use super::goals::{GoalSet, Goals};
use super::grid::Node;
use super::interim::Headway;
use super::objective::Objective;
use super::space::SearchSpace;
use super::state::{Arrival, Move, State, Step, steps_to};
use super::visits::Visits;
use super::window_cache::WindowCache;
use crate::survey::exposure::{Alarm, Bias, JUST_AFTER, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;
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
    /// It ran out of states, or of time to work out windows.
    GaveUp {
        /// For [`Objective::EachGoal`], every time before this was searched.
        time: f64,
    },
}

impl SearchEnd {
    pub fn is_settled(&self) -> bool {
        !matches!(self, Self::GaveUp { .. })
    }
}

pub struct Search<'a> {
    space: &'a SearchSpace,
    goals: &'a Goals,
    objective: Objective,
    loot_wanted: GoalSet,
    loot_given: GoalSet,
    horizon: f64,

    arrivals: Arrivals,
    frontier: BinaryHeap<Reverse<Queued>>,
    /// A state counts again each time that it is reached sooner.
    states_queued: usize,

    ever_reached: GoalSet,
    visits: Visits,
    last_progress: f64,
    /// The least that any state so far had left to do, by its estimate.
    least_left: f64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The bits of a positive float, which sort as it does.
    estimate: u64,
    state: u32,
}

/// A state whose neighbours are being queued.
struct Departure {
    state: State,
    index: u32,
    /// When some neighbour may next be worth walking to, if that is after [`WAIT_STEP`].
    wait_until: f64,
}

/// A step to a neighbour, with the loot in hand after it.
#[derive(Clone, Copy)]
struct Walk {
    to: Node,
    taken: GoalSet,
    seconds: f64,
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
            loot_given: objective.loot_given(goals),
            horizon,
            arrivals: Arrivals::new(
                space.graph.node_count(),
                space.has_alarm,
                objective.cycle(goals, space),
            ),
            frontier: BinaryHeap::new(),
            states_queued: 0,
            ever_reached: GoalSet::EMPTY,
            visits: Visits::none(space.graph.node_count()),
            last_progress: 0.0,
            least_left: f64::INFINITY,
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
            self.queue_start(*start, cache);
        }
        self.resume(most_states, cache).await
    }

    /// Goes on from where it gave up. `most_states` counts those before that too.
    pub async fn resume(&mut self, most_states: usize, cache: &mut WindowCache) -> SearchEnd {
        let mut timer = SliceTimer::for_quick_steps();
        while let Some(Reverse(next)) = self.frontier.pop() {
            timer.step().await;
            let state = self.arrivals.states[next.state as usize];
            if !state.is_open {
                continue;
            }
            if self.states_queued > most_states || cache.is_spent() {
                self.frontier.push(Reverse(next));
                return SearchEnd::GaveUp { time: state.time };
            }
            self.arrivals.states[next.state as usize].is_open = false;
            self.note_progress(&state);
            self.note_headway(&state, f64::from_bits(next.estimate));
            if self.objective.is_met(&state, self.ever_reached, self.goals) {
                return self.found(next.state as usize);
            }
            self.queue_moves(next.state, cache);
        }
        SearchEnd::Exhausted {
            last_progress: self.last_progress,
        }
    }

    pub fn visits(&self) -> &Visits {
        &self.visits
    }

    fn queue_start(&mut self, Arrival { node, time }: Arrival, cache: &mut WindowCache) {
        let mut taken = self.loot_given;
        if !self.may_put_off_alarm() {
            taken = self.taken_at(node, taken);
        }
        let windows = cache.windows_at(node, self.alarm_with(taken), self.space);
        if let Some(interval) = next_safe_interval(windows, time, self.horizon)
            && interval.start == time
        {
            let start = State {
                node,
                time,
                safe_until: interval.end,
                taken,
                reached_by: Move::Start,
                is_open: true,
                parent: 0,
            };
            self.queue_if_earliest(start, self.least_gain(0.0));
        }
    }

    fn note_progress(&mut self, state: &State) {
        self.ever_reached = self.ever_reached.union(self.goals.in_reach_of(state.node));
        if !self.visits.includes(state.node, state.taken.count()) {
            self.visits.add(state.node, state.taken.count());
            self.last_progress = self.last_progress.max(state.time);
        }
    }

    fn note_headway(&mut self, state: &State, estimate: f64) {
        let is_for_route = matches!(
            self.objective,
            Objective::WholeRoute | Objective::Hasty { .. }
        );
        if is_for_route && estimate - state.time < self.least_left {
            self.least_left = estimate - state.time;
            let at = self.space.graph.position(state.node);
            self.space.interim.note(Headway::GotAsFarAs(at));
        }
    }

    fn queue_moves(&mut self, index: u32, cache: &mut WindowCache) {
        let state = self.arrivals.states[index as usize];
        let mut departure = Departure {
            state,
            index,
            wait_until: f64::INFINITY,
        };
        let space = self.space;
        let seconds_a_unit = 1.0 / space.thief.speed;
        let taken_on_leaving = self.taken_at(state.node, state.taken);
        space.graph.visit_neighbours(state.node, |next, length| {
            if !self.may_enter(next, &state) {
                return;
            }
            let seconds = length * seconds_a_unit;
            let taken = self.taken_at(next, taken_on_leaving);
            let walk = Walk {
                to: next,
                taken,
                seconds,
            };
            self.queue_walks(&mut departure, walk, cache);
            if self.may_put_off_alarm() && self.alarm_with(taken) != self.alarm_with(state.taken) {
                let taken = state.taken;
                self.queue_walks(&mut departure, Walk { taken, ..walk }, cache);
            }
        });
        if departure.wait_until.is_finite()
            && !self.arrivals.is_wait_pointless(index, departure.wait_until)
        {
            let wait = self.arrivals.add(State {
                time: departure.wait_until,
                reached_by: Move::Wait,
                is_open: true,
                parent: index,
                ..state
            });
            self.queue(wait);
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
    #[inline(always)]
    fn queue_walks(&mut self, from: &mut Departure, walk: Walk, cache: &mut WindowCache) {
        let Walk { to, taken, seconds } = walk;
        let gain = self.least_gain(seconds);
        let last_departure = from.state.safe_until - seconds;
        let mut time = from.state.time;
        if let Some(until) = self.arrivals.held_until(to, time + seconds, taken, gain) {
            time = time.max(until + JUST_AFTER);
        }
        if time < last_departure {
            self.queue_walks_after(time, from, walk, cache);
        }
    }

    /// Most neighbours have been reached sooner, and never come to this.
    #[inline(never)]
    fn queue_walks_after(
        &mut self,
        mut time: f64,
        from: &mut Departure,
        walk: Walk,
        cache: &mut WindowCache,
    ) {
        let Walk { to, taken, seconds } = walk;
        let gain = self.least_gain(seconds);
        let alarm = self.alarm_with(taken);
        let last_departure = from.state.safe_until - seconds;
        while time < last_departure {
            let windows = cache.windows_at(to, alarm, self.space);
            let Some(interval) = next_safe_interval(windows, time, self.horizon) else {
                return;
            };
            if interval.start >= last_departure {
                return;
            }
            if interval.start > from.state.time + WAIT_STEP {
                from.wait_until = from.wait_until.min(interval.start);
                return;
            }
            let arrival = State {
                node: to,
                time: interval.start + seconds,
                safe_until: interval.end,
                taken,
                reached_by: Move::Walk,
                is_open: true,
                parent: from.index,
            };
            if arrival.time < interval.end {
                self.queue_if_earliest(arrival, gain);
            }
            time = interval.end + JUST_AFTER;
        }
    }

    #[inline]
    fn alarm_with(&self, taken: GoalSet) -> Alarm {
        Alarm::sounded_if(self.space.has_alarm && taken != self.loot_given)
    }

    /// The favoured thief reaches loot from places where the real one would not yet set it off.
    #[inline]
    fn may_put_off_alarm(&self) -> bool {
        self.space.has_alarm && self.space.thief.bias == Bias::Favoured
    }

    /// The loot in hand after coming to a node with `taken`.
    #[inline]
    fn taken_at(&self, node: Node, taken: GoalSet) -> GoalSet {
        let in_reach = self.goals.in_reach_of(node);
        taken.union(in_reach).intersection(self.loot_wanted)
    }

    #[inline]
    fn least_gain(&self, step_seconds: f64) -> LeastGain {
        let if_open = LEAST_GAIN.min(step_seconds * LEAST_GAIN_A_STEP);
        LeastGain {
            if_open,
            if_closed: if_open.max(self.objective.least_gain_to_reopen()),
        }
    }

    #[inline]
    fn queue_if_earliest(&mut self, state: State, gain: LeastGain) {
        let Some(index) = self.arrivals.record(state, gain) else {
            return;
        };
        let is_seen_again = state.safe_until < self.horizon;
        if !is_seen_again || !self.arrivals.close_if_repeat(index, gain) {
            self.queue(index);
        }
    }

    fn queue(&mut self, index: u32) {
        let state = &self.arrivals.states[index as usize];
        let speed = self.space.thief.speed;
        if self
            .objective
            .is_too_late(state, self.goals, speed, self.horizon)
        {
            return;
        }
        let estimate = self
            .objective
            .estimate(state, self.goals, speed, self.horizon);
        self.frontier.push(Reverse(Queued {
            estimate: estimate.to_bits(),
            state: index,
        }));
        self.states_queued += 1;
    }

    fn found(&self, last: usize) -> SearchEnd {
        let states = &self.arrivals.states;
        let State { node, time, .. } = states[last];
        SearchEnd::Found {
            steps: steps_to(last, states, self.space),
            end: Arrival { node, time },
        }
    }
}
