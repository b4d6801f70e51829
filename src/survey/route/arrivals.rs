//! The states of a search: for each node, safe interval and loot in hand, the earliest arrival.

use super::goals::{GoalSet, MOST_LOOT};
use super::grid::Node;
use super::state::{Move, SAME_MOMENT, State};
use rustc_hash::FxHashMap;

pub struct Arrivals {
    /// A state's index never changes.
    pub states: Vec<State>,
    indices: FxHashMap<StateKey, u32>,
    /// For each node, one more than the index of the state that last arrived there, or 0. A node's
    /// neighbours mostly ask about that one, which saves looking it up.
    latest: Vec<u32>,
    /// If so, a thief with more loot may be worse off.
    has_alarm: bool,
    /// The seconds after which every node's safe intervals repeat.
    cycle: Option<f64>,
    /// For each node, safe interval of the cycle and loot in hand: the best arrival in any lap.
    best_of_laps: FxHashMap<StateKey, u32>,
}

/// What two states have in common if only the earlier is worth following.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    node: Node,
    /// Packed, since there are millions.
    interval_and_loot: u32,
}

impl StateKey {
    fn of(state: &State) -> Self {
        Self::safe_until(state, state.safe_until)
    }

    fn safe_until(state: &State, time: f64) -> Self {
        // An interval is known by its end, in fiftieths of a second. The offset keeps round times
        // away from where rounding errors could tip them into the next fiftieth.
        let interval = (time * 50.0 + 0.37) as u32;
        Self {
            node: state.node,
            interval_and_loot: interval << MOST_LOOT | state.taken.index() as u32,
        }
    }
}

/// By how many seconds an arrival must beat the best so far, to be followed.
#[derive(Clone, Copy)]
pub struct LeastGain {
    pub if_open: f64,
    pub if_closed: f64,
}

impl LeastGain {
    fn is_made(self, time: f64, over: &State) -> bool {
        let gain = if over.is_open {
            self.if_open
        } else {
            self.if_closed
        };
        time + gain < over.time
    }
}

impl Arrivals {
    pub fn new(node_count: usize, has_alarm: bool, cycle: Option<f64>) -> Self {
        Self {
            states: Vec::new(),
            indices: FxHashMap::default(),
            latest: vec![0; node_count],
            has_alarm,
            cycle,
            best_of_laps: FxHashMap::default(),
        }
    }

    /// The end of a safe interval in which a thief is known to reach a node by `time`, with at
    /// least this loot. It may miss one.
    #[inline]
    pub fn held_until(
        &self,
        node: Node,
        time: f64,
        taken: GoalSet,
        gain: LeastGain,
    ) -> Option<f64> {
        let latest = &self.states[self.latest_at(node)?];
        if self.has_alarm && latest.taken != taken {
            return None;
        }
        let is_as_good = latest.taken.includes(taken) && !gain.is_made(time, latest);
        is_as_good.then_some(latest.safe_until)
    }

    /// Keeps a state if it is the earliest of its kind, and returns its index. Those that follow
    /// from the one that it replaces stay true, since the thief can wait.
    #[inline]
    pub fn record(&mut self, state: State, gain: LeastGain) -> Option<u32> {
        let key = StateKey::of(&state);
        let index = match self.latest_at(state.node) {
            Some(latest) if StateKey::of(&self.states[latest]) == key => latest as u32,
            _ => *self.indices.entry(key).or_insert(self.states.len() as u32),
        };
        self.latest[state.node.index()] = index + 1;
        match self.states.get_mut(index as usize) {
            None => self.states.push(state),
            Some(earliest) if gain.is_made(state.time, earliest) => *earliest = state,
            Some(_) => return None,
        }
        Some(index)
    }

    /// Closes a state if a thief did as well whole cycles before, and returns whether it did.
    pub fn close_if_repeat(&mut self, index: u32, gain: LeastGain) -> bool {
        let Some(cycle) = self.cycle else {
            return false;
        };
        let state = self.states[index as usize];
        let laps = f64::from((state.safe_until / cycle) as u32);
        let key = StateKey::safe_until(&state, state.safe_until - laps * cycle);
        let best_index = self.best_of_laps.entry(key).or_insert(index);
        let best = &self.states[*best_index as usize];
        let later = state.safe_until - best.safe_until;
        let laps_later = f64::from((later / cycle + 0.5) as u32);
        let is_same_interval = laps_later > 0.0 && (later - laps_later * cycle).abs() < SAME_MOMENT;
        if is_same_interval && state.time + gain.if_open >= best.time + later {
            self.states[index as usize].is_open = false;
            return true;
        }
        *best_index = index;
        false
    }

    /// Whether a thief who waits on from a state until `time` has seen every chance come and go.
    pub fn is_wait_pointless(&self, index: u32, time: f64) -> bool {
        let Some(cycle) = self.cycle else {
            return false;
        };
        let mut arrival = &self.states[index as usize];
        while arrival.reached_by == Move::Wait {
            arrival = &self.states[arrival.parent as usize];
        }
        time > arrival.time + cycle + SAME_MOMENT
    }

    /// Keeps a state that no other can replace, and returns its index.
    pub fn add(&mut self, state: State) -> u32 {
        self.states.push(state);
        self.states.len() as u32 - 1
    }

    #[inline]
    fn latest_at(&self, node: Node) -> Option<usize> {
        (self.latest[node.index()] as usize).checked_sub(1)
    }
}
