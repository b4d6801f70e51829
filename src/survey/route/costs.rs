//! The cheapest ways from some nodes to all others, with time ignored: Dijkstra's algorithm.
//!
//! Its queue is a ring of buckets, each one spacing wide. Few steps are shorter than that, so the
//! order within a bucket seldom matters, and a node that was taken too soon is simply taken again.

use super::graph::Graph;
use super::grid::Node;
use super::space::SearchSpace;
use crate::survey::slice_timer::SliceTimer;

/// Costs are whole numbers, which add up exactly over the longest way. A spacing is this many.
const COST_A_SPACING: u32 = 1024;
const UNREACHED: u32 = u32::MAX;
const BUCKETS: usize = 256;

pub struct Costs {
    least: Vec<u32>,
    /// The length, in world units, that costs 1.
    unit: f64,
}

impl Costs {
    /// How far each node is from the nearest of `sources`, through usable nodes, up to `limit`.
    pub async fn distances(sources: &[Node], space: &SearchSpace, limit: f64) -> Self {
        let mut sources = sources.to_vec();
        sources.retain(|node| space.usable[node.index()]);
        let limit = Self::of_length(limit, &space.graph);
        Self::spread(&sources, &space.graph, |so_far, length, next| {
            let distance = so_far.saturating_add(length);
            (space.usable[next.index()] && distance <= limit).then_some(distance)
        })
        .await
    }

    /// `after_step` is given the cost so far, that of a step's length, and the node that it leads
    /// to. It returns the cost there, or `None` if the step may not be taken.
    pub async fn spread(
        sources: &[Node],
        graph: &Graph,
        after_step: impl Fn(u32, u32, Node) -> Option<u32>,
    ) -> Self {
        let mut costs = Self {
            least: vec![UNREACHED; graph.node_count()],
            unit: graph.spacing() / f64::from(COST_A_SPACING),
        };
        let mut queue = BucketQueue::new();
        for &node in sources {
            costs.least[node.index()] = 0;
            queue.push(node, 0);
        }
        let mut bucket = Vec::new();
        let mut timer = SliceTimer::for_slow_steps();
        while queue.take_cheapest(&mut bucket) {
            timer.step().await;
            for &(node, so_far) in &bucket {
                if so_far == costs.least[node.index()] {
                    costs.step_from(node, graph, &after_step, &mut queue);
                }
            }
        }
        costs
    }

    #[inline]
    fn step_from(
        &mut self,
        node: Node,
        graph: &Graph,
        after_step: impl Fn(u32, u32, Node) -> Option<u32>,
        queue: &mut BucketQueue,
    ) {
        let so_far = self.least[node.index()];
        let cost_a_unit = 1.0 / self.unit;
        graph.visit_neighbours(node, |next, length| {
            let length = ((length * cost_a_unit + 0.5) as u32).max(1);
            if let Some(cost) = after_step(so_far, length, next)
                && cost < self.least[next.index()]
            {
                self.least[next.index()] = cost;
                queue.push(next, cost);
            }
        });
    }

    /// The cost of a plain walk of this many world units.
    pub fn of_length(length: f64, graph: &Graph) -> u32 {
        (length / graph.spacing() * f64::from(COST_A_SPACING)) as u32
    }

    pub fn is_reached(&self, node: Node) -> bool {
        self.least[node.index()] != UNREACHED
    }

    /// In world units. It is infinite if there is no way.
    #[inline]
    pub fn at(&self, node: Node) -> f64 {
        match self.least[node.index()] {
            UNREACHED => f64::INFINITY,
            cost => f64::from(cost) * self.unit,
        }
    }

    /// The nodes after a source that lead to the cheapest of `targets`, if any can be reached.
    /// `step_cost` is given a step's length and the node that it leads to.
    pub fn way_to_cheapest(
        &self,
        targets: &[Node],
        graph: &Graph,
        step_cost: impl Fn(f64, Node) -> f64,
    ) -> Option<Vec<Node>> {
        let mut node = *targets.iter().min_by_key(|node| self.least[node.index()])?;
        let mut way = Vec::new();
        while self.least[node.index()] > 0 {
            if !self.is_reached(node) {
                return None;
            }
            way.push(node);
            let mut previous = None;
            let mut least = f64::INFINITY;
            graph.visit_neighbours(node, |other, length| {
                let cost = self.at(other) + step_cost(length, node);
                if self.at(other) < self.at(node) && cost < least {
                    previous = Some(other);
                    least = cost;
                }
            });
            node = previous?;
        }
        way.reverse();
        Some(way)
    }
}

/// Nodes with their costs, cheapest first to within a spacing.
struct BucketQueue {
    ring: Vec<Vec<(Node, u32)>>,
    /// The cost, in spacings, of the cheapest bucket.
    current: usize,
    count: usize,
}

impl BucketQueue {
    fn new() -> Self {
        Self {
            ring: vec![Vec::new(); BUCKETS],
            current: 0,
            count: 0,
        }
    }

    #[inline]
    fn push(&mut self, node: Node, cost: u32) {
        let bucket = (cost / COST_A_SPACING) as usize;
        let bucket = bucket.clamp(self.current, self.current + BUCKETS - 1);
        self.ring[bucket % BUCKETS].push((node, cost));
        self.count += 1;
    }

    /// Replaces `bucket` with the cheapest one. Returns whether there was any.
    fn take_cheapest(&mut self, bucket: &mut Vec<(Node, u32)>) -> bool {
        if self.count == 0 {
            return false;
        }
        while self.ring[self.current % BUCKETS].is_empty() {
            self.current += 1;
        }
        bucket.clear();
        std::mem::swap(bucket, &mut self.ring[self.current % BUCKETS]);
        self.count -= bucket.len();
        true
    }
}
