//! The places that the search walks between, and the steps that join them.
//!
//! Most nodes lie on a grid, and each of those is joined to the eight round it. After them come the
//! nodes that lie off it: the start, each goal, and a ring of *stops* round each goal that is close
//! to a wall. A stop is at the very limit of reach, so that loot in a glass case can be taken.

use super::grid::{Grid, Node};
use crate::geometry::{DVec2, deg};
use crate::level::{Level, REACH};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use crate::time::TICK;
use glam::IVec2;
use rustc_hash::FxHashMap;
use std::f64::consts::SQRT_2;

/// The spacing, in thief's radii. With the margin that each node keeps, a gap 1.25 times the
/// thief's width always holds a chain of nodes, at any angle; at 0.43 it may not.
const SPACING: f64 = 0.4;
/// Enough for a 64 × 64 floor and a thief of radius 0.1.
const MOST_NODES: f64 = 2_700_000.0;
/// Each goal needs its distance from every node.
const MOST_NODES_TIMES_GOALS: f64 = 19_000_000.0;
/// Each node needs asking of every cone over it.
const MOST_NODES_TIMES_CONES: f64 = 4e7;

/// A node off the grid is joined to the grid's nodes within this many spacings.
const LINK_RADIUS: f64 = 2.3;
/// How many stops are tried round a goal.
const STOPS: u32 = 72;
/// How long a stop lasts: over a tick, so that the game is sure to find the thief there.
const STOP_TICKS: f64 = 1.2;

/// Each step on the grid, and its length in spacings.
const GRID_STEPS: [(IVec2, f64); 8] = [
    (IVec2::new(1, 0), 1.0),
    (IVec2::new(0, 1), 1.0),
    (IVec2::new(-1, 0), 1.0),
    (IVec2::new(0, -1), 1.0),
    (IVec2::new(1, 1), SQRT_2),
    (IVec2::new(-1, 1), SQRT_2),
    (IVec2::new(-1, -1), SQRT_2),
    (IVec2::new(1, -1), SQRT_2),
];

pub struct Graph {
    grid: Grid,
    /// The grid is wider than [`SPACING`] asks, to bound time and memory.
    pub coarse: bool,
    /// The positions of the nodes that come after the grid's.
    off_grid: Vec<DVec2>,
    /// The steps to and from those nodes.
    links: FxHashMap<Node, Vec<Node>>,
    /// For each goal, the nodes at which its stops end. A stop is two nodes in one place, and the
    /// step between them counts as `stop_length`.
    stops: Vec<Vec<Node>>,
    stop_length: f64,
    thief_radius: f64,
    /// How near to a goal any other node must be to count as reaching it.
    reach: f64,
}

impl Graph {
    pub async fn new(level: &Level, start: DVec2, obstacles: &Obstacles) -> Self {
        let fine_spacing = level.thief.radius.min(REACH) * SPACING;
        let most_nodes = most_nodes(level);
        let coarse = (level.size / fine_spacing + 1.0).element_product() > most_nodes;
        let spacing = if coarse {
            coarse_spacing(level.size, most_nodes).max(fine_spacing)
        } else {
            fine_spacing
        };

        let mut off_grid = vec![start];
        off_grid.extend(&level.loot);
        off_grid.push(level.exit);
        let tick_length = level.thief.speed * TICK;
        let mut graph = Self {
            grid: Grid {
                spacing,
                size: (level.size / spacing).as_ivec2() + 1,
            },
            coarse,
            off_grid,
            links: FxHashMap::default(),
            stops: vec![Vec::new(); level.loot.len() + 1],
            stop_length: tick_length * STOP_TICKS,
            thief_radius: level.thief.radius,
            // The thief is only looked at once a tick, so it must get well within reach.
            reach: (REACH * 0.999 - tick_length / 2.0).max(REACH / 2.0),
        };

        graph.link_to_grid(graph.start(), obstacles);
        let mut timer = SliceTimer::for_slow_steps();
        for goal in 0..graph.goal_count() {
            timer.step().await;
            graph.link_to_grid(graph.goal_node(goal), obstacles);
            if !obstacles.has_room_for(graph.goal_position(goal), graph.thief_radius + spacing) {
                graph.add_stops(goal, obstacles);
            }
        }
        graph
    }

    fn add_stops(&mut self, goal: usize, obstacles: &Obstacles) {
        for index in 0..STOPS {
            let direction = deg(f64::from(index) * 360.0 / f64::from(STOPS)).direction();
            let at = self.goal_position(goal) + direction * REACH * 0.998;
            if obstacles.has_room_for(at, self.thief_radius * 1.001) {
                let begin = self.add_node(at);
                let end = self.add_node(at);
                self.link_to_grid(begin, obstacles);
                self.link(begin, end);
                self.stops[goal].push(end);
            }
        }
    }

    fn add_node(&mut self, at: DVec2) -> Node {
        let node = Node::new(self.node_count());
        self.off_grid.push(at);
        node
    }

    fn link_to_grid(&mut self, node: Node, obstacles: &Obstacles) {
        let at = self.position(node);
        for near in self.grid.nodes_within(at, self.spacing() * LINK_RADIUS) {
            if obstacles.can_walk(at, self.position(near), self.thief_radius) {
                self.link(near, node);
            }
        }
    }

    fn link(&mut self, first: Node, second: Node) {
        self.links.entry(first).or_default().push(second);
        self.links.entry(second).or_default().push(first);
    }

    pub fn spacing(&self) -> f64 {
        self.grid.spacing
    }

    pub fn node_count(&self) -> usize {
        self.grid.node_count() + self.off_grid.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count()).map(Node::new)
    }

    pub fn start(&self) -> Node {
        Node::new(self.grid.node_count())
    }

    pub fn goal_count(&self) -> usize {
        self.stops.len()
    }

    fn goal_node(&self, goal: usize) -> Node {
        Node::new(self.start().index() + 1 + goal)
    }

    pub fn goal_position(&self, goal: usize) -> DVec2 {
        self.position(self.goal_node(goal))
    }

    fn is_on_grid(&self, node: Node) -> bool {
        node < self.start()
    }

    pub fn position(&self, node: Node) -> DVec2 {
        if self.is_on_grid(node) {
            self.grid.position(node)
        } else {
            self.off_grid[node.index() - self.grid.node_count()]
        }
    }

    /// The radius to keep clear round a node. On the grid, two such circles hold the thief all the
    /// way along the longest step between them.
    pub fn clearance(&self, node: Node) -> f64 {
        if self.is_on_grid(node) {
            (self.thief_radius.powi(2) + self.spacing().powi(2) / 2.0).sqrt() * 1.001
        } else {
            self.thief_radius
        }
    }

    /// The nodes from which a loot item is taken, or the exit reached.
    pub fn nodes_in_reach(&self, goal: usize) -> Vec<Node> {
        let at = self.goal_position(goal);
        let mut nodes = self.grid.nodes_within(at, self.reach);
        nodes.push(self.goal_node(goal));
        if self.position(self.start()).distance(at) < self.reach {
            nodes.push(self.start());
        }
        nodes.extend(&self.stops[goal]);
        nodes
    }

    /// Visits each node that is one step away, with the step's length.
    #[inline]
    pub fn visit_neighbours(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        if self.is_on_grid(node) {
            let cell = self.grid.cell_of(node);
            for (step, length) in GRID_STEPS {
                if let Some(next) = self.grid.node_at(cell + step) {
                    visit(next, self.spacing() * length);
                }
            }
        }
        let Some(linked) = self.links.get(&node) else {
            return;
        };
        for &next in linked {
            let length = self.position(next).distance(self.position(node));
            if length > 0.0 {
                visit(next, length);
            } else {
                visit(next, self.stop_length);
            }
        }
    }
}

/// The most nodes that can be afforded on this level.
fn most_nodes(level: &Level) -> f64 {
    let mut area_under_cones = 0.0;
    for camera in &level.cameras {
        let size = camera.lens.swept(camera.at).bounds().size();
        area_under_cones += size.min(level.size).element_product();
    }
    let cones_a_node = area_under_cones / level.size.element_product();
    let goals = (level.loot.len() + 1) as f64;
    MOST_NODES
        .min(MOST_NODES_TIMES_GOALS / goals)
        .min(MOST_NODES_TIMES_CONES / cones_a_node.max(1.0))
}

/// A spacing that gives about a third of `most_nodes`, even on a long, thin floor.
fn coarse_spacing(floor: DVec2, most_nodes: f64) -> f64 {
    let by_area = (floor.element_product() / most_nodes * 3.0).sqrt();
    let by_length = floor.max_element() / most_nodes * 6.0;
    by_area.max(by_length)
}
