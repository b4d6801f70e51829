//! The goals of one search, and the least walking that they take if nobody is watching.
//!
//! That is the search's heuristic. Dijkstra's algorithm gives each node's distance from each goal,
//! and a table over every subset of the loot gives the best order for what is left.

use super::costs::Costs;
use super::graph::Graph;
use super::grid::Node;
use super::space::SearchSpace;
use crate::geometry::DVec2;

/// How many loot items one search can take in any order.
pub const MOST_LOOT: usize = 10;

/// Some of one search's goals, by their indices in that search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalSet {
    bits: u16,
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

    pub fn without(self, goal: usize) -> Self {
        let bits = self.bits & !(1 << goal);
        Self { bits }
    }

    pub fn includes(self, other: Self) -> bool {
        self.union(other) == self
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
    /// From each goal. It is 0 in reach of it.
    distances: Vec<Costs>,
    positions: Vec<DVec2>,
    /// For each node, the goals that it is in reach of.
    in_reach: Vec<GoalSet>,
    /// `onward[taken][loot]`: the shortest walk from `loot`, through all not yet taken, to the end.
    onward: Vec<[f64; MOST_LOOT]>,
}

impl Goals {
    /// `level_goals` has each goal's number in the whole level.
    pub async fn new(space: &SearchSpace, level_goals: &[usize]) -> Self {
        let mut distances = Vec::new();
        let mut positions = Vec::new();
        let mut in_reach = vec![GoalSet::EMPTY; space.graph.node_count()];
        for (index, &goal) in level_goals.iter().enumerate() {
            let nodes = space.graph.nodes_in_reach(goal);
            for node in &nodes {
                in_reach[node.index()] = in_reach[node.index()].with(index);
            }
            positions.push(space.graph.goal_position(goal));
            distances.push(Costs::distances(&nodes, space, f64::INFINITY).await);
        }
        let between = distances_between(level_goals, &distances, &space.graph);
        Self {
            distances,
            positions,
            in_reach,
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

    pub fn position(&self, goal: usize) -> DVec2 {
        self.positions[goal]
    }

    /// The shortest walk from a node to a goal.
    pub fn distance(&self, node: Node, goal: usize) -> f64 {
        self.distances[goal].at(node)
    }

    /// The least distance still to walk. It is infinite if something cannot be reached.
    pub fn distance_left(&self, node: Node, taken: GoalSet) -> f64 {
        if taken == GoalSet::first(self.end()) {
            return self.distance(node, self.end());
        }
        let mut least = f64::INFINITY;
        for loot in 0..self.end() {
            if !taken.contains(loot) {
                let onward = self.onward[taken.with(loot).index()][loot];
                least = least.min(self.distance(node, loot) + onward);
            }
        }
        least
    }

    pub fn in_reach_of(&self, node: Node) -> GoalSet {
        self.in_reach[node.index()]
    }
}

/// `[loot][goal]`: the shortest walk from in reach of the one to in reach of the other.
fn distances_between(level_goals: &[usize], distances: &[Costs], graph: &Graph) -> Vec<Vec<f64>> {
    let mut between = Vec::new();
    for &loot in &level_goals[..level_goals.len() - 1] {
        let mut row = vec![f64::INFINITY; distances.len()];
        for node in graph.nodes_in_reach(loot) {
            for (goal, least) in row.iter_mut().enumerate() {
                *least = least.min(distances[goal].at(node));
            }
        }
        between.push(row);
    }
    between
}

/// The Held–Karp table: each subset's entries come from those of the subsets with one more item.
fn onward_table(between: &[Vec<f64>]) -> Vec<[f64; MOST_LOOT]> {
    let loot_count = between.len();
    let all_loot = GoalSet::first(loot_count);
    let mut onward = vec![[f64::INFINITY; MOST_LOOT]; all_loot.index() + 1];
    for (loot, to_goal) in between.iter().enumerate() {
        let end = loot_count;
        onward[all_loot.index()][loot] = to_goal[end];
    }
    for bits in (0..all_loot.bits).rev() {
        let taken = GoalSet { bits };
        for (loot, to_goal) in between.iter().enumerate() {
            let mut least = f64::INFINITY;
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
