//! Where the thief can be, and when: a graph with the walls and the watchers laid over it.

use super::graph::Graph;
use super::grid::Node;
use crate::geometry::DVec2;
use crate::level::Level;
use crate::survey::exposure::{Exposure, Seen, Window};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;

/// A faster thief is searched at this speed, or it could cross loot between two ticks.
pub const FASTEST: f64 = 50.0;

/// All that stays the same from one search of a level to the next.
pub struct SearchSpace {
    pub obstacles: Obstacles,
    pub exposure: Exposure,
    pub graph: Graph,
    /// For each node, whether it keeps its clearance from the walls.
    pub clear_of_walls: Vec<bool>,
    /// For each node, whether it is clear of walls and not always seen.
    pub usable: Vec<bool>,
    /// A little under the thief's own, so that rounding never asks for more than it can do.
    pub speed: f64,
}

impl SearchSpace {
    pub async fn new(level: &Level, start: DVec2) -> Self {
        let obstacles = Obstacles::of(level);
        let exposure = Exposure::of(level, &obstacles).await;
        let graph = Graph::new(level, start, &obstacles).await;

        let mut clear_of_walls = vec![false; graph.node_count()];
        let mut usable = vec![false; graph.node_count()];
        let mut windows = Vec::new();
        let mut timer = SliceTimer::for_quick_steps();
        for node in graph.nodes() {
            timer.step().await;
            let at = graph.position(node);
            let radius = graph.clearance(node);
            if obstacles.has_room_for(at, radius) {
                windows.clear();
                let seen = exposure.cameras.add_windows(at, radius, &mut windows);
                clear_of_walls[node.index()] = true;
                usable[node.index()] = seen != Seen::Always;
            }
        }
        Self {
            obstacles,
            exposure,
            graph,
            clear_of_walls,
            usable,
            speed: level.thief.speed.min(FASTEST) * 0.9999,
        }
    }

    /// Whether every goal can be walked to from the start through `open` nodes, with time ignored.
    pub async fn joins_all_goals(&self, open: &[bool]) -> bool {
        let graph = &self.graph;
        let mut reached = vec![false; graph.node_count()];
        let mut frontier = Vec::new();
        if open[graph.start().index()] {
            reached[graph.start().index()] = true;
            frontier.push(graph.start());
        }
        let mut timer = SliceTimer::for_quick_steps();
        while let Some(node) = frontier.pop() {
            timer.step().await;
            graph.visit_neighbours(node, |next, _| {
                if open[next.index()] && !reached[next.index()] {
                    reached[next.index()] = true;
                    frontier.push(next);
                }
            });
        }
        (0..graph.goal_count()).all(|goal| {
            let nodes = graph.nodes_in_reach(goal);
            nodes.iter().any(|node| reached[node.index()])
        })
    }
}

/// The windows in which each usable node is seen, worked out when they are first asked for.
pub struct WindowCache {
    /// Extra distance to keep from all that walking guards see.
    patrol_margin: f64,
    /// For each node, where its windows are in `windows`.
    ranges: Vec<Option<Range<u32>>>,
    windows: Vec<Window>,
}

impl WindowCache {
    pub fn new(space: &SearchSpace, patrol_margin: f64) -> Self {
        Self {
            patrol_margin,
            ranges: vec![None; space.graph.node_count()],
            windows: Vec::new(),
        }
    }

    #[inline]
    pub fn windows_at(&mut self, node: Node, space: &SearchSpace) -> &[Window] {
        let range = match &self.ranges[node.index()] {
            Some(range) => range.clone(),
            None => self.work_out(node, space),
        };
        &self.windows[range.start as usize..range.end as usize]
    }

    fn work_out(&mut self, node: Node, space: &SearchSpace) -> Range<u32> {
        let Exposure { cameras, patrols } = &space.exposure;
        let at = space.graph.position(node);
        let radius = space.graph.clearance(node);
        let first = self.windows.len() as u32;
        cameras.add_windows(at, radius, &mut self.windows);
        patrols.add_windows(at, radius + self.patrol_margin, &mut self.windows);
        let range = first..self.windows.len() as u32;
        self.ranges[node.index()] = Some(range.clone());
        range
    }
}
