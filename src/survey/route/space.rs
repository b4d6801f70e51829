//! Where one thief can be, and when: a graph with the walls and the watchers laid over it.

use super::cell::Cell;
use super::clearance::clear_points;
use super::goals::MOST_LOOT;
use super::graph::Graph;
use super::grid::Node;
use super::interim::Interim;
use super::resolution::Resolution;
use super::thief::SearchThief;
use crate::geometry::{DVec2, Shape};
use crate::level::Level;
use crate::survey::exposure::{Alarm, Bias, Exposure, Seen, Window, trim};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// The side, in nodes, of the blocks that are each asked which cameras are over them.
const BLOCK_SIDE: i32 = 16;

/// How many seconds stand for all time, where shadows never repeat.
const TYPICAL_SECONDS: f64 = 60.0;

/// How walking guards, rocks and sleeping cameras are reckoned with.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// Extra distance to keep from rocks, and from all that guards see.
    pub margin: f64,
    /// After this many seconds, guards and shadows may be left out.
    pub until: f64,
    pub alarm: Alarm,
}

impl Outlook {
    pub const FULL: Self = Self {
        margin: 0.0,
        until: f64::INFINITY,
        alarm: Alarm::Quiet,
    };
}

/// All that stays the same from one search of a level to the next.
pub struct SearchSpace {
    pub thief: SearchThief,
    pub resolution: Resolution,
    pub obstacles: Obstacles,
    pub exposure: Exposure,
    pub graph: Graph,
    /// Whether taking loot wakes some camera.
    pub has_alarm: bool,
    /// For each node, whether it keeps its clearance from the walls.
    pub clear_of_walls: Vec<bool>,
    /// For each node, whether it is clear of walls and not always seen.
    pub usable: Vec<bool>,
    /// Searches of it tell this how far they have got.
    pub interim: Interim,
}

impl SearchSpace {
    pub async fn new(level: &Level, start: DVec2, bias: Bias, resolution: Resolution) -> Self {
        let thief = SearchThief::new(level, bias);
        let obstacles = Obstacles::of(level);
        let exposure = Exposure::of(level, &obstacles, bias).await;
        let graph = Graph::new(level, start, thief, resolution, &obstacles).await;
        let clearance = thief.wall_clearance(graph.mesh.cell(Node::new(0)));
        let clear_of_walls = clear_points(&graph.mesh.grid, &obstacles, clearance).await;
        let mut space = Self {
            thief,
            resolution,
            obstacles,
            has_alarm: exposure.cameras.some_wake_with_alarm() && !level.loot.is_empty(),
            exposure,
            usable: clear_of_walls.clone(),
            clear_of_walls,
            graph,
            interim: Interim::default(),
        };
        space.rule_out_constant_light().await;
        let mut timer = SliceTimer::for_quick_steps();
        for index in space.usable.len()..space.graph.node_count() {
            timer.step().await;
            space.classify_next(Node::new(index));
        }
        space
    }

    /// For the grid's own nodes.
    async fn rule_out_constant_light(&mut self) {
        let grid = &self.graph.mesh.grid;
        let radius = self
            .thief
            .light_clearance(self.graph.mesh.cell(Node::new(0)));
        if radius < 0.0 {
            return;
        }
        let mut timer = SliceTimer::for_slow_steps();
        for block in grid.blocks(BLOCK_SIDE) {
            timer.step().await;
            let area = grid.bounds_of(block).grown(radius);
            let watch = self.exposure.cameras.constant_over(&area);
            if watch.is_empty() {
                continue;
            }
            for index in grid.rows_of(block).flatten() {
                let center = grid.position(Node::new(index));
                self.usable[index] = self.usable[index] && !watch.always_sees(center, radius);
            }
        }
    }

    /// For a node that is off the grid. They must come in the order of their numbers.
    fn classify_next(&mut self, node: Node) {
        let cell = self.graph.mesh.cell(node);
        let from_walls = self.thief.wall_clearance(cell);
        let from_light = self.thief.light_clearance(cell);
        let is_clear = self.obstacles.has_room_for(cell.center, from_walls);
        let mut is_usable = is_clear;
        if is_clear && from_light >= 0.0 {
            let area = Shape::disc(cell.center, from_light).bounds();
            let watch = self.exposure.cameras.constant_over(&area);
            is_usable = !watch.always_sees(cell.center, from_light);
        }
        self.clear_of_walls.push(is_clear);
        self.usable.push(is_usable);
    }

    /// Replaces a cell by its quarters.
    pub fn split(&mut self, node: Node) -> [Node; 4] {
        self.clear_of_walls[node.index()] = false;
        self.usable[node.index()] = false;
        let quarters = self.graph.mesh.split(node);
        for quarter in quarters {
            self.classify_next(quarter);
        }
        quarters
    }

    /// Replaces `windows` with those in which a usable node is seen.
    pub fn find_windows(&self, node: Node, outlook: Outlook, windows: &mut Vec<Window>) {
        windows.clear();
        let cell = self.graph.mesh.cell(node);
        let radius = self.thief.light_clearance(cell);
        if radius < 0.0 {
            return;
        }
        let during = 0.0..outlook.until;
        let alarm = self.alarm_at(cell, outlook.alarm);
        let cameras = &self.exposure.cameras;
        if cameras.add_windows(cell.center, radius, &during, alarm, windows) == Seen::Always {
            *windows = vec![Window::ALWAYS];
            return;
        }
        let wide_radius = radius + outlook.margin;
        self.exposure
            .add_windows_of_movers(cell.center, wide_radius, &during, windows);
        if self.thief.bias == Bias::Favoured {
            trim(windows, self.thief.grace(cell));
        }
    }

    /// The real thief may take loot a step before the wary one does. With loot in batches, a search
    /// does not know what was taken before it.
    pub fn alarm_at(&self, cell: Cell, so_far: Alarm) -> Alarm {
        if !self.has_alarm || self.thief.bias == Bias::Favoured {
            return so_far;
        }
        let is_in_batches = self.graph.goal_count() > MOST_LOOT + 1;
        if is_in_batches || self.is_loot_in_reach(cell.center, cell.half_diagonal()) {
            return Alarm::Sounded;
        }
        so_far
    }

    /// Whether loot can be taken from somewhere within `slack` of a place.
    pub fn is_loot_in_reach(&self, at: DVec2, slack: f64) -> bool {
        let distance = self.graph.loot_reach + slack;
        let mut loot = 0..self.graph.goal_count() - 1;
        loot.any(|goal| self.graph.goal_position(goal).distance(at) <= distance)
    }

    /// For questions that have no horizon of their own.
    pub fn typical_outlook(&self) -> Outlook {
        if self.exposure.cameras.windows_repeat() {
            return Outlook::FULL;
        }
        Outlook {
            until: TYPICAL_SECONDS,
            ..Outlook::FULL
        }
    }

    pub fn is_start_seen_at_once(&self) -> bool {
        let start = self.graph.start();
        let mut windows = Vec::new();
        self.find_windows(start, self.typical_outlook(), &mut windows);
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
