//! Do walls alone cut a goal off? The answer errs only toward "no", so "blocked" is never false.
//!
//! Wherever the thief can stand, a node of the grid lies within half a cell's diagonal. So a thief
//! who is thinner by that much, and keeps to the grid, can go wherever the real one can. A flood
//! fill finds where that one gets to.

use super::grid::Grid;
use crate::geometry::DVec2;
use crate::level::{Level, REACH};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use glam::IVec2;
use std::f64::consts::FRAC_1_SQRT_2;

/// The finer grid has no more nodes than this.
const MOST_NODES: f64 = 3e6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flood {
    Untried,
    Blocked,
    Reached,
}

/// The goals that surely cannot be reached. It looks at `spacing` and then, if that cuts nothing
/// off, up to four times as finely.
pub async fn goals_cut_off(
    level: &Level,
    obstacles: &Obstacles,
    start: DVec2,
    spacing: f64,
) -> Vec<usize> {
    let cut_off = goals_cut_off_at(spacing, level, obstacles, start).await;
    let finest_affordable = (level.size.element_product() / MOST_NODES).sqrt();
    let finer = (spacing / 4.0).max(finest_affordable);
    let is_much_finer = finer < spacing * 0.7;
    if cut_off.is_empty() && is_much_finer {
        return goals_cut_off_at(finer, level, obstacles, start).await;
    }
    cut_off
}

async fn goals_cut_off_at(
    spacing: f64,
    level: &Level,
    obstacles: &Obstacles,
    start: DVec2,
) -> Vec<usize> {
    let grid = Grid {
        spacing,
        size: (level.size / spacing).ceil().as_ivec2() + 1,
    };
    let half_diagonal = spacing * FRAC_1_SQRT_2;
    let thin_radius = (level.thief.radius - half_diagonal).max(0.0);
    let flooded = flood(&grid, start, thin_radius, obstacles).await;

    let mut cut_off = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for goal in 0..=level.loot.len() {
        timer.step().await;
        let at = level.loot.get(goal).copied().unwrap_or(level.exit);
        let in_reach = grid.nodes_within(at, REACH + half_diagonal);
        let is_reached = in_reach
            .iter()
            .any(|node| flooded[node.index()] == Flood::Reached);
        if !is_reached {
            cut_off.push(goal);
        }
    }
    cut_off
}

/// For each node, whether a body of this radius can get there from `start`.
async fn flood(grid: &Grid, start: DVec2, radius: f64, obstacles: &Obstacles) -> Vec<Flood> {
    let mut flooded = vec![Flood::Untried; grid.node_count()];
    let mut frontier = vec![(start / grid.spacing).round().as_ivec2()];
    let mut timer = SliceTimer::for_quick_steps();
    while let Some(cell) = frontier.pop() {
        timer.step().await;
        let Some(node) = grid.node_at(cell) else {
            continue;
        };
        if flooded[node.index()] != Flood::Untried {
            continue;
        }
        if obstacles.has_room_for(grid.position(node), radius) {
            flooded[node.index()] = Flood::Reached;
            for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                frontier.push(cell + step);
            }
        } else {
            flooded[node.index()] = Flood::Blocked;
        }
    }
    flooded
}
