//! What a search is looking for: which states it tries first, and when it has finished.

use super::goals::{GoalSet, Goals};
use super::grid::Node;
use super::state::State;

/// Overstating the walk a little breaks ties toward the states that are nearer the end.
const TIE_BREAK: f64 = 1.001;
/// What each missing loot item adds to a state's estimate, in horizons. So more loot always comes
/// first, which finds a route quickly and misses none.
const MISSING_LOOT_COST: f64 = 4.0;

/// The last two ask less than a route does. If either fails there is no route, and they are far
/// cheaper to search to the end.
#[derive(Clone, Copy)]
pub enum Objective {
    /// Take all the loot, and then reach the end.
    WholeRoute,
    /// Reach each goal, though not all on one trip.
    EachGoal,
    /// From `radius` away, reach one goal. Unless it is the end, get away again.
    InAndOut { goal: usize, radius: f64 },
}

impl Objective {
    /// The loot that it has to take. A state keeps track of no other.
    pub fn loot_wanted(self, goals: &Goals) -> GoalSet {
        match self {
            Self::WholeRoute => GoalSet::first(goals.end()),
            Self::InAndOut { goal, .. } if goal != goals.end() => GoalSet::EMPTY.with(goal),
            Self::InAndOut { .. } | Self::EachGoal => GoalSet::EMPTY,
        }
    }

    /// Roughly when the thief could finish from this state. The lowest is tried first.
    #[inline]
    pub fn estimate(self, state: &State, goals: &Goals, speed: f64, horizon: f64) -> f64 {
        match self {
            Self::WholeRoute => {
                let walk = goals.distance_left(state.node, state.taken) * TIE_BREAK / speed;
                let missing = goals.end() as u8 - state.taken.count();
                state.time + walk + f64::from(missing) * horizon * MISSING_LOOT_COST
            }
            Self::EachGoal => state.time,
            Self::InAndOut { goal, radius } => {
                let from_goal = goals.distance(state.node, goal);
                let distance_left = if state.taken == GoalSet::EMPTY {
                    radius + from_goal
                } else {
                    radius - from_goal
                };
                state.time + distance_left.max(0.0) / speed
            }
        }
    }

    /// Whether a node is outside the part of the floor that it is about.
    #[inline]
    pub fn is_outside(self, node: Node, goals: &Goals) -> bool {
        match self {
            Self::InAndOut { goal, radius } => goals.distance(node, goal) >= radius,
            Self::WholeRoute | Self::EachGoal => false,
        }
    }

    /// `ever_reached` has the goals that any state so far has been in reach of.
    #[inline]
    pub fn is_met(self, state: &State, ever_reached: GoalSet, goals: &Goals) -> bool {
        if state.taken != self.loot_wanted(goals) {
            return false;
        }
        let is_at_end = goals.distance(state.node, goals.end()) == 0.0;
        match self {
            Self::WholeRoute => is_at_end,
            Self::EachGoal => ever_reached == GoalSet::first(goals.count()),
            Self::InAndOut { .. } => {
                let has_loot = state.taken != GoalSet::EMPTY;
                is_at_end || (has_loot && self.is_outside(state.node, goals))
            }
        }
    }
}
