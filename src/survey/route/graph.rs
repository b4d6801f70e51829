//! The places that the search walks between: a mesh over the floor, with the level's own points.
//!
//! Those are the start, each goal, and a ring of *stops* round each goal that is close to a wall.
//! A stop is at the very limit of reach, so that loot in a glass case can be taken.
//!
//! The wary thief's graph and the favoured one's number their nodes alike.

use super::cell::Cell;
use super::grid::{Grid, Node};
use super::mesh::Mesh;
use super::resolution::Resolution;
use super::thief::SearchThief;
use crate::geometry::{DVec2, deg};
use crate::level::{Level, REACH};
use crate::survey::exposure::Bias;
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// A point is joined to each cell that is within this many of that cell's sides.
const LINK_RADIUS: f64 = 2.3;
/// How many stops are tried round a goal.
const STOPS: u32 = 72;
/// How long a stop lasts: over a tick, so that the game is sure to find the thief there.
const STOP_TICKS: f64 = 1.2;

pub struct Graph {
    pub mesh: Mesh,
    thief: SearchThief,
    start: Node,
    goals: Vec<Node>,
    pub loot_reach: f64,
    /// For each goal, the nodes at which its stops end. A stop is two nodes in one place, and the
    /// step between them lasts [`STOP_TICKS`].
    stops: Vec<Vec<Node>>,
    /// The points that are joined to the cells round them.
    linked_points: Vec<Node>,
}

impl Graph {
    pub async fn new(
        level: &Level,
        start: DVec2,
        thief: SearchThief,
        resolution: Resolution,
        obstacles: &Obstacles,
    ) -> Self {
        let spacing = resolution.spacing;
        let mut mesh = Mesh::new(Grid {
            spacing,
            size: (level.size / spacing).as_ivec2() + 1,
        });
        let start = mesh.add(Cell::point(start));
        let mut goals = Vec::new();
        for &at in level.loot.iter().chain([&level.exit]) {
            goals.push(mesh.add(Cell::point(at)));
        }
        let mut graph = Self {
            mesh,
            thief,
            start,
            stops: vec![Vec::new(); goals.len()],
            goals,
            loot_reach: level.loot_reach(),
            linked_points: vec![start],
        };

        let mut timer = SliceTimer::for_slow_steps();
        for goal in 0..graph.goal_count() {
            timer.step().await;
            graph.linked_points.push(graph.goals[goal]);
            if !obstacles.has_room_for(graph.goal_position(goal), thief.radius + spacing) {
                graph.add_stops(goal, obstacles);
            }
        }
        if thief.bias == Bias::Favoured {
            // Its cells already stand for every place, so it needs no point but the start.
            graph.linked_points.truncate(1);
        }
        graph.link_points(Node::new(0), obstacles).await;
        graph
    }

    fn add_stops(&mut self, goal: usize, obstacles: &Obstacles) {
        for index in 0..STOPS {
            let direction = deg(f64::from(index) * 360.0 / f64::from(STOPS)).direction();
            let at = self.goal_position(goal) + direction * self.goal_reach(goal) * 0.998;
            if obstacles.has_room_for(at, self.thief.radius * 1.001) {
                let begin = self.mesh.add(Cell::point(at));
                let end = self.mesh.add(Cell::point(at));
                self.mesh.link(begin, end);
                self.linked_points.push(begin);
                self.stops[goal].push(end);
            }
        }
    }

    /// Joins the points to the cells that are numbered from `first_cell` on.
    pub async fn link_points(&mut self, first_cell: Node, obstacles: &Obstacles) {
        let radius = self.spacing() * LINK_RADIUS + self.thief.tick_length.min(REACH);
        let mut timer = SliceTimer::for_slow_steps();
        for &point in &self.linked_points {
            timer.step().await;
            let at = self.position(point);
            for near in self.mesh.cells_within(at, radius) {
                if near >= first_cell && self.can_step(at, self.mesh.cell(near), obstacles) {
                    self.mesh.link(near, point);
                }
            }
        }
    }

    fn can_step(&self, from: DVec2, to: Cell, obstacles: &Obstacles) -> bool {
        let length = from.distance(to.center);
        match self.thief.bias {
            Bias::Wary => {
                length <= to.size * LINK_RADIUS
                    && obstacles.can_walk(from, to.center, self.thief.radius)
            }
            // Wherever the first tick may take the real thief.
            Bias::Favoured => length <= to.half_diagonal() * 1.001 + self.thief.tick_length,
        }
    }

    pub fn spacing(&self) -> f64 {
        self.mesh.spacing()
    }

    pub fn node_count(&self) -> usize {
        self.mesh.node_count()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count()).map(Node::new)
    }

    pub fn start(&self) -> Node {
        self.start
    }

    pub fn goal_count(&self) -> usize {
        self.goals.len()
    }

    pub fn goal_position(&self, goal: usize) -> DVec2 {
        self.position(self.goals[goal])
    }

    /// How near the real thief must come to it. The last goal is the exit.
    pub fn goal_reach(&self, goal: usize) -> f64 {
        if goal + 1 < self.goal_count() {
            self.loot_reach
        } else {
            REACH
        }
    }

    pub fn position(&self, node: Node) -> DVec2 {
        self.mesh.cell(node).center
    }

    /// The nodes from which a loot item is taken, or the exit reached.
    pub fn nodes_in_reach(&self, goal: usize) -> Vec<Node> {
        let at = self.goal_position(goal);
        let reach = self.goal_reach(goal);
        let mut nodes = self.mesh.cells_within(at, reach + self.spacing());
        nodes.push(self.goals[goal]);
        nodes.push(self.start);
        nodes.retain(|&node| {
            let cell = self.mesh.cell(node);
            cell.center.distance(at) <= self.thief.reach(cell, reach)
        });
        nodes.extend(&self.stops[goal]);
        nodes
    }

    /// Visits each node that is one step away, with the step's length.
    #[inline]
    pub fn visit_neighbours(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        self.mesh.visit_neighbours(node, |next, length| {
            let stop = self.thief.tick_length * STOP_TICKS;
            visit(next, if length > 0.0 { length } else { stop });
        });
    }
}
