//! The states of a search, and the steps that lead to one.

use super::goals::GoalSet;
use super::grid::Node;
use super::space::SearchSpace;
use crate::geometry::DVec2;
use crate::route::Waypoint;

/// Two times nearer than this, in seconds, have no wait between them.
pub const SAME_MOMENT: f64 = 1e-5;

/// The thief at a node, at a time.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub node: Node,
    pub time: f64,
}

#[derive(Clone, Copy)]
pub struct State {
    pub node: Node,
    pub time: f64,
    /// When its node is next seen.
    pub safe_until: f64,
    pub taken: GoalSet,
    pub reached_by: Move,
    /// Its moves have yet to be queued.
    pub is_open: bool,
    /// The index of the state before it. It means nothing for a start.
    pub parent: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Start,
    /// To a neighbour, perhaps after a short wait.
    Walk,
    Wait,
}

/// A waypoint of a path that has not been smoothed.
#[derive(Clone, Copy)]
pub struct Step {
    pub node: Node,
    pub waypoint: Waypoint,
    /// Loot is taken here, or a search began here, so smoothing must not cut it out.
    pub is_required: bool,
}

/// The steps from a start to the state with index `last`.
pub fn steps_to(last: usize, states: &[State], space: &SearchSpace) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut state = &states[last];
    while state.reached_by != Move::Start {
        let parent = &states[state.parent as usize];
        let to = space.graph.position(state.node);
        let from = space.graph.position(parent.node);
        steps.push(Step {
            node: state.node,
            waypoint: waypoint(state.time, to),
            is_required: state.taken != parent.taken,
        });
        let departure = state.time - to.distance(from) / space.thief.speed;
        if state.reached_by == Move::Walk && departure > parent.time + SAME_MOMENT {
            steps.push(Step {
                node: parent.node,
                waypoint: waypoint(departure, from),
                is_required: false,
            });
        }
        state = parent;
    }
    steps.push(Step {
        node: state.node,
        waypoint: waypoint(state.time, space.graph.position(state.node)),
        is_required: true,
    });
    steps.reverse();
    steps
}

fn waypoint(time: f64, at: DVec2) -> Waypoint {
    Waypoint { time, at }
}
