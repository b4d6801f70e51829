//! The states of a search: for each node, safe interval and loot in hand, the earliest arrival.

use super::goals::{GoalSet, MOST_LOOT};
use super::grid::Node;
use super::state::State;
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
        // An interval is known by its end, in fiftieths of a second. The offset keeps round times
        // away from where rounding errors could tip them into the next fiftieth.
        let interval = (state.safe_until * 50.0 + 0.37) as u32;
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
    pub fn new(node_count: usize, has_alarm: bool) -> Self {
        Self {
            states: Vec::new(),
            indices: FxHashMap::default(),
            latest: vec![0; node_count],
            has_alarm,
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
