//! The goals of one search, and the least walking that they take if nobody is watching.
//!
//! That is the search's heuristic. Dijkstra's algorithm gives each node's distance from each goal,
//! and a table over every subset of the loot gives the best order for what is left.

use super::graph::Graph;
use super::grid::Node;
use super::space::SearchSpace;
use crate::survey::slice_timer::SliceTimer;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many loot items one search can take in any order.
pub const MOST_LOOT: usize = 6;

/// Some of one search's goals, by their indices in that search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalSet {
    bits: u8,
}

impl GoalSet {
    pub const EMPTY: Self = Self { bits: 0 };

    /// Goals `0..count`.
    pub fn first(count: usize) -> Self {
        let bits = (1 << count) - 1;
        Self { bits }
    }

    pub fn with(self, goal: usize) -> Self {
        let bits = self.bits | 1 << goal;
        Self { bits }
    }

    pub fn union(self, other: Self) -> Self {
        let bits = self.bits | other.bits;
        Self { bits }
    }

    pub fn intersection(self, other: Self) -> Self {
        let bits = self.bits & other.bits;
        Self { bits }
    }

    pub fn contains(self, goal: usize) -> bool {
        self.bits & 1 << goal != 0
    }

    pub fn count(self) -> u8 {
        self.bits.count_ones() as u8
    }

    /// A number of its own, under 2 to the power of the number of goals.
    pub fn index(self) -> usize {
        usize::from(self.bits)
    }
}

/// Up to [`MOST_LOOT`] items to take in any order, and then one goal to end at.
pub struct Goals {
    /// `distances[goal][node]`. It is 0 in reach of the goal, and infinite if there is no way.
    distances: Vec<Vec<f32>>,
    /// `onward[taken][loot]`: the shortest walk from `loot`, through all not yet taken, to the end.
    onward: Vec<[f32; MOST_LOOT]>,
}

impl Goals {
    /// `level_goals` has each goal's number in the whole level.
    pub async fn new(space: &SearchSpace, level_goals: &[usize]) -> Self {
        let mut distances = Vec::new();
        for &goal in level_goals {
            let in_reach = space.graph.nodes_in_reach(goal);
            distances.push(distances_from(&in_reach, space).await);
        }
        let between = distances_between(level_goals, &distances, &space.graph);
        Self {
            distances,
            onward: onward_table(&between),
        }
    }

    pub fn count(&self) -> usize {
        self.distances.len()
    }

    /// The index of the goal to end at. All before it are loot.
    pub fn end(&self) -> usize {
        self.count() - 1
    }

    /// The shortest walk from a node to a goal.
    pub fn distance(&self, node: Node, goal: usize) -> f64 {
        self.distances[goal][node.index()].into()
    }

    /// The least distance still to walk. It is infinite if something cannot be reached.
    pub fn distance_left(&self, node: Node, taken: GoalSet) -> f64 {
        if taken == GoalSet::first(self.end()) {
            return self.distance(node, self.end());
        }
        let mut least = f32::INFINITY;
        for loot in 0..self.end() {
            if !taken.contains(loot) {
                let onward = self.onward[taken.with(loot).index()][loot];
                least = least.min(self.distances[loot][node.index()] + onward);
            }
        }
        least.into()
    }

    pub fn in_reach_of(&self, node: Node) -> GoalSet {
        let mut in_reach = GoalSet::EMPTY;
        for (goal, distances) in self.distances.iter().enumerate() {
            if distances[node.index()] == 0.0 {
                in_reach = in_reach.with(goal);
            }
        }
        in_reach
    }
}

/// How far each node is from the nearest of `sources`, through usable nodes.
pub async fn distances_from(sources: &[Node], space: &SearchSpace) -> Vec<f32> {
    let mut distances = vec![f32::INFINITY; space.graph.node_count()];
    // Nearest first. The bits of a positive float sort as it does.
    let mut frontier = BinaryHeap::new();
    for &node in sources {
        if space.usable[node.index()] {
            distances[node.index()] = 0.0;
            frontier.push(Reverse((0, node)));
        }
    }
    let mut timer = SliceTimer::for_quick_steps();
    while let Some(Reverse((bits, node))) = frontier.pop() {
        timer.step().await;
        let distance = f32::from_bits(bits);
        if distance > distances[node.index()] {
            continue;
        }
        space.graph.visit_neighbours(node, |next, length| {
            let further = distance + length as f32;
            if space.usable[next.index()] && further < distances[next.index()] {
                distances[next.index()] = further;
                frontier.push(Reverse((further.to_bits(), next)));
            }
        });
    }
    distances
}

/// `[loot][goal]`: the shortest walk from in reach of the one to in reach of the other.
fn distances_between(
    level_goals: &[usize],
    distances: &[Vec<f32>],
    graph: &Graph,
) -> Vec<Vec<f32>> {
    let mut between = Vec::new();
    for &loot in &level_goals[..level_goals.len() - 1] {
        let mut row = vec![f32::INFINITY; distances.len()];
        for node in graph.nodes_in_reach(loot) {
            for (goal, least) in row.iter_mut().enumerate() {
                *least = least.min(distances[goal][node.index()]);
            }
        }
        between.push(row);
    }
    between
}

/// The Held–Karp table: each subset's entries come from those of the subsets with one more item.
fn onward_table(between: &[Vec<f32>]) -> Vec<[f32; MOST_LOOT]> {
    let loot_count = between.len();
    let all_loot = GoalSet::first(loot_count);
    let mut onward = vec![[f32::INFINITY; MOST_LOOT]; all_loot.index() + 1];
    for (loot, to_goal) in between.iter().enumerate() {
        let end = loot_count;
        onward[all_loot.index()][loot] = to_goal[end];
    }
    for bits in (0..all_loot.bits).rev() {
        let taken = GoalSet { bits };
        for (loot, to_goal) in between.iter().enumerate() {
            let mut least = f32::INFINITY;
            for next in 0..loot_count {
                if !taken.contains(next) {
                    least = least.min(to_goal[next] + onward[taken.with(next).index()][next]);
                }
            }
            onward[taken.index()][loot] = least;
        }
    }
    onward
}
