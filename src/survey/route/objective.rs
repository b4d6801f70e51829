//! What a search is looking for: which states it tries first, and when it has finished.

use super::goals::{GoalSet, Goals};
use super::grid::Node;
use super::space::SearchSpace;
use super::state::State;
use crate::level::REACH;

/// Overstating the walk a little breaks ties toward the states that are nearer the end.
const TIE_BREAK: f64 = 1.001;
/// What each missing loot item adds to a state's estimate, in horizons. So more loot always comes
/// first, which finds a route quickly and misses none.
const MISSING_LOOT_COST: f64 = 4.0;
/// In seconds. A hasty search often gets somewhere late first, and would go over it again and again.
const HASTY_GAIN: f64 = 0.25;

/// In spacings: the ring round a goal, a step, and a guard's margin, with some to spare.
const FRINGE: f64 = 8.0;

/// The last three ask less than a route does. If either fails there is no route, and they are far
/// cheaper to search to the end.
#[derive(Clone, Copy)]
pub enum Objective {
    /// Take all the loot, and then reach the end.
    WholeRoute,
    /// The same, with the walk that is left overstated by `weight`. That presses on where a look
    /// for the quickest route would try every timing, but it may miss a route.
    Hasty { weight: f64 },
    /// Take one loot item, and then reach the end.
    OneItem { goal: usize },
    /// Reach each goal, though not all on one trip.
    EachGoal,
    /// From `radius` away, reach one goal. Unless it is the end, get away again.
    InAndOut { goal: usize, radius: f64 },
}

impl Objective {
    /// The loot that it has to take. A state keeps track of no other.
    pub fn loot_wanted(self, goals: &Goals) -> GoalSet {
        match self {
            Self::WholeRoute | Self::Hasty { .. } | Self::OneItem { .. } => {
                GoalSet::first(goals.end())
            }
            Self::InAndOut { goal, .. } if goal != goals.end() => GoalSet::EMPTY.with(goal),
            Self::InAndOut { .. } | Self::EachGoal => GoalSet::EMPTY,
        }
    }

    /// The loot that counts as taken from the start.
    pub fn loot_given(self, goals: &Goals) -> GoalSet {
        match self {
            Self::OneItem { goal } => GoalSet::first(goals.end()).without(goal),
            _ => GoalSet::EMPTY,
        }
    }

    /// By how many seconds an arrival must beat one whose moves have been queued, to be followed.
    pub fn least_gain_to_reopen(self) -> f64 {
        match self {
            Self::Hasty { .. } => HASTY_GAIN,
            _ => 0.0,
        }
    }

    /// Roughly when the thief could finish from this state. The lowest is tried first.
    #[inline]
    pub fn estimate(self, state: &State, goals: &Goals, speed: f64, horizon: f64) -> f64 {
        let through_all_loot = |weight: f64| {
            let walk = goals.distance_left(state.node, state.taken) * weight / speed;
            let missing = goals.end() as u8 - state.taken.count();
            state.time + walk + f64::from(missing) * horizon * MISSING_LOOT_COST
        };
        match self {
            Self::WholeRoute | Self::OneItem { .. } => through_all_loot(TIE_BREAK),
            Self::Hasty { weight } => through_all_loot(weight),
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

    /// Whether it is not worth following a state that has no time left to finish. Where finding
    /// nothing proves something, how far the thief got matters too.
    #[inline]
    pub fn is_too_late(self, state: &State, goals: &Goals, speed: f64, horizon: f64) -> bool {
        matches!(self, Self::Hasty { .. })
            && state.time + goals.distance_left(state.node, state.taken) / speed > horizon
    }

    /// The seconds after which all that watches its part of the floor repeats, if it soon does.
    pub fn cycle(self, goals: &Goals, space: &SearchSpace) -> Option<f64> {
        let Self::InAndOut { goal, radius } = self else {
            return space.exposure.cycle();
        };
        let fringe = space.thief.radius + space.thief.tick_length + space.graph.spacing() * FRINGE;
        space
            .exposure
            .cycle_within(goals.position(goal), REACH + radius + fringe)
    }

    /// Whether a node is outside the part of the floor that it is about.
    #[inline]
    pub fn is_outside(self, node: Node, goals: &Goals) -> bool {
        match self {
            Self::InAndOut { goal, radius } => goals.distance(node, goal) >= radius,
            _ => false,
        }
    }

    /// `ever_reached` has the goals that any state so far has been in reach of.
    #[inline]
    pub fn is_met(self, state: &State, ever_reached: GoalSet, goals: &Goals) -> bool {
        if state.taken != self.loot_wanted(goals) {
            return false;
        }
        let is_at_end = goals.in_reach_of(state.node).contains(goals.end());
        match self {
            Self::WholeRoute | Self::Hasty { .. } | Self::OneItem { .. } => is_at_end,
            Self::EachGoal => ever_reached == GoalSet::first(goals.count()),
            Self::InAndOut { .. } => {
                let has_loot = state.taken != GoalSet::EMPTY;
                is_at_end || (has_loot && self.is_outside(state.node, goals))
            }
        }
    }
}
