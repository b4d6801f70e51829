//! Splits the cells on which the wary thief and the favoured one disagree.
//!
//! Those lie along the rims of walls and light. It starts with the ones near the favoured thief's
//! way, since that is nearly always enough to settle the matter.

use super::goals::{MOST_LOOT, distances_from};
use super::grid::Node;
use super::space::SearchSpace;
use super::state::Step;
use super::visits::Visits;
use crate::geometry::DVec2;
use crate::survey::slice_timer::SliceTimer;
use rustc_hash::FxHashSet;

/// How far from the way each round splits cells, in the grid's spacings.
const ROUND_RADII: [f64; 3] = [6.0, 48.0, f64::MAX];
/// The smallest cell, in spacings. That is a twentieth of the thief's radius, so a gap 1.05 times
/// its width holds a chain of centres at any angle, and one of 0.95 times holds none.
const SMALLEST_CELL: f64 = 1.0 / 8.0;
/// About 250 MB.
const MOST_SPLITS: usize = 200_000;
/// The wary thief has kept up with a step if it got within this many spacings of it.
const KEPT_UP: f64 = 2.0;

#[derive(Default)]
pub struct Refiner {
    rounds_done: usize,
}

impl Refiner {
    /// Splits the same cells in both spaces. Returns whether there were any left to split.
    pub async fn refine(
        &mut self,
        way: &[Step],
        wary: &mut SearchSpace,
        favoured: &mut SearchSpace,
    ) -> bool {
        let on_the_way: Vec<Node> = way.iter().map(|step| step.node).collect();
        let distances = distances_from(&on_the_way, favoured).await;
        let first_new = Node::new(wary.graph.node_count());
        while let Some(radius) = ROUND_RADII.get(self.rounds_done) {
            self.rounds_done += 1;
            let radius = radius * wary.graph.spacing();
            let mut near: Vec<Node> = wary.graph.nodes().collect();
            near.retain(|node| f64::from(distances[node.index()]) <= radius);
            split_where_in_doubt(near, wary, favoured).await;

            if wary.graph.node_count() > first_new.index() {
                for space in [wary, favoured] {
                    space.graph.link_points(first_new, &space.obstacles).await;
                }
                return true;
            }
        }
        false
    }
}

/// Splits those of `cells` that are in doubt, then those of their quarters that are, and so on.
async fn split_where_in_doubt(
    mut cells: Vec<Node>,
    wary: &mut SearchSpace,
    favoured: &mut SearchSpace,
) {
    let smallest = wary.graph.spacing() * SMALLEST_CELL;
    let mut timer = SliceTimer::for_quick_steps();
    while !cells.is_empty() {
        let at_limit_of_reach = at_limit_of_reach(wary, favoured).await;
        let mut quarters = Vec::new();
        for node in cells {
            timer.step().await;
            if wary.graph.mesh.split_count() >= MOST_SPLITS {
                return;
            }
            if !favoured.usable[node.index()] || wary.graph.mesh.cell(node).size <= smallest {
                continue;
            }
            if at_limit_of_reach.contains(&node) || is_safer_if_favoured(node, wary, favoured) {
                wary.split(node);
                quarters.extend(favoured.split(node));
            }
        }
        cells = quarters;
    }
}

/// The nodes from which only the favoured thief reaches some goal.
async fn at_limit_of_reach(wary: &SearchSpace, favoured: &SearchSpace) -> FxHashSet<Node> {
    let mut nodes = FxHashSet::default();
    let mut timer = SliceTimer::for_slow_steps();
    for goal in 0..wary.graph.goal_count() {
        timer.step().await;
        let at = wary.graph.goal_position(goal);
        for node in favoured.graph.nodes_in_reach(goal) {
            let cell = wary.graph.mesh.cell(node);
            if cell.center.distance(at) > wary.thief.reach(cell) {
                nodes.insert(node);
            }
        }
    }
    nodes
}

/// Whether a wall, or a whole look, catches the wary thief at a node and misses the favoured one.
fn is_safer_if_favoured(node: Node, wary: &SearchSpace, favoured: &SearchSpace) -> bool {
    if !wary.usable[node.index()] {
        return true;
    }
    let mut wary_windows = Vec::new();
    wary.find_windows(node, 0.0, &mut wary_windows);
    if wary_windows.is_empty() {
        return false;
    }
    let mut favoured_windows = Vec::new();
    favoured.find_windows(node, 0.0, &mut favoured_windows);
    for look in wary_windows {
        let time = look.middle();
        if !favoured_windows.iter().any(|window| window.is_open(time)) {
            return true;
        }
    }
    false
}

/// The last place on the favoured thief's way to which the wary one kept up.
pub async fn sticking_point(way: &[Step], wary: &SearchSpace, visits: &Visits) -> Option<DVec2> {
    let radius = wary.graph.spacing() * KEPT_UP;
    let mut last_kept_up = way.first()?.waypoint.at;
    let mut loot = 0;
    let mut timer = SliceTimer::for_slow_steps();
    for step in &way[1..] {
        timer.step().await;
        let near = wary.graph.mesh.cells_within(step.waypoint.at, radius);
        if !near.iter().any(|&node| visits.includes(node, loot)) {
            break;
        }
        last_kept_up = step.waypoint.at;
        if step.is_required && usize::from(loot) < MOST_LOOT {
            loot += 1;
        }
    }
    Some(last_kept_up)
}
