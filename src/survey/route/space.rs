//! Where one thief can be, and when: a graph with the walls and the watchers laid over it.

use super::graph::Graph;
use super::grid::Node;
use super::thief::SearchThief;
use crate::geometry::DVec2;
use crate::level::Level;
use crate::survey::exposure::{Bias, Exposure, Seen, Window, trim};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;

/// All that stays the same from one search of a level to the next.
pub struct SearchSpace {
    pub thief: SearchThief,
    pub obstacles: Obstacles,
    pub exposure: Exposure,
    pub graph: Graph,
    /// For each node, whether it keeps its clearance from the walls.
    pub clear_of_walls: Vec<bool>,
    /// For each node, whether it is clear of walls and not always seen.
    pub usable: Vec<bool>,
}

impl SearchSpace {
    pub async fn new(level: &Level, start: DVec2, bias: Bias) -> Self {
        let thief = SearchThief::new(level, bias);
        let obstacles = Obstacles::of(level);
        let exposure = Exposure::of(level, &obstacles, bias).await;
        let graph = Graph::new(level, start, thief, &obstacles).await;
        let mut space = Self {
            thief,
            obstacles,
            exposure,
            clear_of_walls: Vec::with_capacity(graph.node_count()),
            usable: Vec::with_capacity(graph.node_count()),
            graph,
        };
        let mut windows = Vec::new();
        let mut timer = SliceTimer::for_quick_steps();
        for node in space.graph.nodes() {
            timer.step().await;
            space.classify_next(node, &mut windows);
        }
        space
    }

    /// Nodes must come in the order of their numbers. `scratch` only saves allocating.
    fn classify_next(&mut self, node: Node, scratch: &mut Vec<Window>) {
        let cell = self.graph.mesh.cell(node);
        let from_walls = self.thief.wall_clearance(cell);
        let from_light = self.thief.light_clearance(cell);
        let is_clear = self.obstacles.has_room_for(cell.center, from_walls);
        let mut seen = Seen::OnlyInWindows;
        if is_clear && from_light >= 0.0 {
            scratch.clear();
            let cameras = &self.exposure.cameras;
            seen = cameras.add_windows(cell.center, from_light, scratch);
        }
        self.clear_of_walls.push(is_clear);
        self.usable.push(is_clear && seen != Seen::Always);
    }

    /// Replaces a cell by its quarters.
    pub fn split(&mut self, node: Node) -> [Node; 4] {
        self.clear_of_walls[node.index()] = false;
        self.usable[node.index()] = false;
        let quarters = self.graph.mesh.split(node);
        let mut windows = Vec::new();
        for quarter in quarters {
            self.classify_next(quarter, &mut windows);
        }
        quarters
    }

    /// Replaces `windows` with those in which a usable node is seen. `patrol_margin` is extra
    /// distance to keep from all that walking guards see.
    pub fn find_windows(&self, node: Node, patrol_margin: f64, windows: &mut Vec<Window>) {
        windows.clear();
        let cell = self.graph.mesh.cell(node);
        let radius = self.thief.light_clearance(cell);
        if radius < 0.0 {
            return;
        }
        let Exposure { cameras, patrols } = &self.exposure;
        cameras.add_windows(cell.center, radius, windows);
        patrols.add_windows(cell.center, radius + patrol_margin, windows);
        if self.thief.bias == Bias::Favoured {
            trim(windows, self.thief.grace(cell));
        }
    }

    pub fn is_start_seen_at_once(&self) -> bool {
        let start = self.graph.start();
        let mut windows = Vec::new();
        self.find_windows(start, 0.0, &mut windows);
        windows.iter().any(|window| window.is_open(0.0))
    }

    /// For each node, whether `open` nodes lead to it from the start, with time ignored.
    pub async fn flood(&self, open: &[bool]) -> Vec<bool> {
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
        reached
    }

    /// The goals that are in reach of no node that was `reached`.
    pub async fn goals_outside(&self, reached: &[bool]) -> Vec<usize> {
        let mut outside = Vec::new();
        let mut timer = SliceTimer::for_slow_steps();
        for goal in 0..self.graph.goal_count() {
            timer.step().await;
            let nodes = self.graph.nodes_in_reach(goal);
            if !nodes.iter().any(|node| reached[node.index()]) {
                outside.push(goal);
            }
        }
        outside
    }

    /// The goals that this thief could not reach even if nobody were watching.
    pub async fn goals_walled_off(&self) -> Vec<usize> {
        let reached = self.flood(&self.clear_of_walls).await;
        self.goals_outside(&reached).await
    }
}

/// The windows in which each usable node is seen, worked out when they are first asked for.
pub struct WindowCache {
    /// Extra distance to keep from all that walking guards see.
    patrol_margin: f64,
    /// For each node, where its windows are in `windows`.
    ranges: Vec<Option<Range<u32>>>,
    windows: Vec<Window>,
    scratch: Vec<Window>,
}

impl WindowCache {
    pub fn new(space: &SearchSpace, patrol_margin: f64) -> Self {
        Self {
            patrol_margin,
            ranges: vec![None; space.graph.node_count()],
            windows: Vec::new(),
            scratch: Vec::new(),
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
        space.find_windows(node, self.patrol_margin, &mut self.scratch);
        let first = self.windows.len() as u32;
        self.windows.extend(&self.scratch);
        let range = first..self.windows.len() as u32;
        self.ranges[node.index()] = Some(range.clone());
        range
    }
}
