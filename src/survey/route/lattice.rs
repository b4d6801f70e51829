//! The places that the search walks between.

use crate::collision::Walls;
use crate::geometry::{DVec2, Shape, deg};
use crate::level::{Level, REACH};
use crate::platform::Cancel;
use crate::time::TICK;
use glam::IVec2;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The spacing, in thief's radii. With the margin that each node keeps, a gap 1.25 times the
/// thief's width always holds a chain of nodes, at any angle; at 0.43 it may not.
const SPACING: f64 = 0.4;
/// Enough for a 64 × 64 floor and a thief of radius 0.1.
const MOST_NODES: f64 = 2_700_000.0;
/// Nodes times goals, which is what the distance fields cost.
const MOST_WORK: f64 = 19_000_000.0;

/// Nodes times the cones over each, which is what asking when they are seen costs.
const MOST_LOOKS: f64 = 4e7;
/// How many places are tried round loot that a wall is near.
const LEDGES: u32 = 72;

pub(super) type Node = u32;

/// A square lattice, and after its nodes one *port* for the start, each loot and the exit.
/// Last come *ledges*: places at the very limit of reach, for loot in a case or on a plinth.
pub(super) struct Lattice {
    pub spacing: f64,
    /// Wider than [`SPACING`] asks, to bound time and memory.
    pub coarse: bool,
    size: IVec2,
    ports: Vec<DVec2>,
    links: FxHashMap<Node, Vec<Node>>,
    /// For each port, its ledges. Each is two nodes in one place, a little over a tick apart, so
    /// that the game is sure to see the thief there; these are the second ones.
    ledges: Vec<Vec<Node>>,
    /// The distance walked in that time.
    dwell: f64,
    radius: f64,
    reach: f64,
}

impl Lattice {
    pub fn new(level: &Level, start: DVec2, solids: &Walls) -> Self {
        let ports: Vec<DVec2> = std::iter::once(start)
            .chain(level.loot.iter().copied())
            .chain([level.exit])
            .collect();
        let cones = level
            .cameras
            .iter()
            .map(|camera| camera.lens.swept(camera.at).bounds().size().min(level.size));
        let depth = cones.map(DVec2::element_product).sum::<f64>() / level.size.element_product();
        let allowed = MOST_NODES
            .min(MOST_WORK / (ports.len() - 1) as f64)
            .min(MOST_LOOKS / depth.max(1.0));
        let fine = (level.thief.radius * SPACING).min(REACH * SPACING);
        let coarse = (level.size / fine + 1.0).element_product() > allowed;
        let spacing = if coarse {
            (level.size.element_product() / allowed * 3.0)
                .sqrt()
                .max(level.size.max_element() / allowed * 6.0)
                .max(fine)
        } else {
            fine
        };
        // The thief is only looked at once a tick, so it must get well within reach.
        let reach = (REACH * 0.999 - level.thief.speed * TICK / 2.0).max(REACH / 2.0);
        let size = (level.size / spacing).as_ivec2() + 1;
        let (ledges, dwell) = (
            vec![Vec::new(); ports.len()],
            level.thief.speed * TICK * 1.2,
        );
        let mut lattice = Self {
            spacing,
            coarse,
            size,
            ports,
            links: FxHashMap::default(),
            ledges,
            dwell,
            radius: level.thief.radius,
            reach,
        };
        for port in 0..lattice.ledges.len() {
            lattice.link_to_lattice(lattice.port(port), solids);
            let at = lattice.ports[port];
            if port > 0 && solids.hit(&Shape::disc(at, lattice.radius + spacing)) {
                lattice.add_ledges(port, solids);
            }
        }
        lattice
    }

    fn link(&mut self, a: Node, b: Node) {
        self.links.entry(a).or_default().push(b);
        self.links.entry(b).or_default().push(a);
    }

    fn link_to_lattice(&mut self, port: Node, solids: &Walls) {
        let at = self.position(port);
        let open =
            |node: &Node| !solids.stop(&Shape::disc(at, self.radius), self.position(*node) - at);
        for node in self
            .within(at, self.spacing * 2.3)
            .filter(open)
            .collect::<Vec<_>>()
        {
            self.link(node, port);
        }
    }

    fn add_ledges(&mut self, port: usize, solids: &Walls) {
        for step in 0..LEDGES {
            let at = self.ports[port]
                + deg(f64::from(step) * 360.0 / f64::from(LEDGES)).direction() * REACH * 0.998;
            if !solids.hit(&Shape::disc(at, self.radius * 1.001)) {
                let first = self.port(self.ports.len());
                self.ports.extend([at, at]);
                self.link_to_lattice(first, solids);
                self.link(first, first + 1);
                self.ledges[port].push(first + 1);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.port(self.ports.len()) as usize
    }

    /// The start is port 0, then comes the loot, then the exit.
    pub fn port(&self, place: usize) -> Node {
        self.size.element_product() as Node + place as Node
    }

    fn cell(&self, node: Node) -> Option<IVec2> {
        (node < self.port(0))
            .then(|| IVec2::new(node as i32 % self.size.x, node as i32 / self.size.x))
    }

    fn node(&self, cell: IVec2) -> Option<Node> {
        (cell.min_element() >= 0 && cell.cmplt(self.size).all())
            .then(|| (cell.y * self.size.x + cell.x) as Node)
    }

    pub fn position(&self, node: Node) -> DVec2 {
        self.cell(node).map_or_else(
            || self.ports[(node - self.port(0)) as usize],
            |cell| cell.as_dvec2() * self.spacing,
        )
    }

    /// The radius to keep clear round a node. Two such circles hold the thief all the way along
    /// the longest step between them. The start gets none to spare: the thief is there already.
    pub fn clearance(&self, node: Node) -> f64 {
        if node < self.port(0) {
            (self.radius.powi(2) + self.spacing.powi(2) / 2.0).sqrt() * 1.001
        } else {
            self.radius
        }
    }

    /// For each node, whether it keeps its clearance from the walls.
    pub fn clear_of(&self, solids: &Walls) -> Vec<bool> {
        (0..self.len() as Node)
            .map(|node| !solids.hit(&Shape::disc(self.position(node), self.clearance(node))))
            .collect()
    }

    fn within(&self, at: DVec2, distance: f64) -> impl Iterator<Item = Node> + '_ {
        let (low, high) = (
            ((at - distance) / self.spacing).as_ivec2().max(IVec2::ZERO),
            ((at + distance) / self.spacing).as_ivec2().min(self.size),
        );
        let cells =
            (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        cells
            .filter_map(|cell| self.node(cell))
            .filter(move |node| self.position(*node).distance(at) <= distance)
    }

    /// The nodes from which a port's loot is taken, or its exit reached.
    pub fn in_reach(&self, port: usize) -> impl Iterator<Item = Node> + '_ {
        let at = self.ports[port];
        let start = (self.ports[0].distance(at) < self.reach).then(|| self.port(0));
        self.within(at, self.reach)
            .chain([self.port(port)])
            .chain(start)
            .chain(self.ledges[port].iter().copied())
    }

    /// Visits each neighbour with its distance.
    #[inline]
    pub fn neighbours(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        if let Some(cell) = self.cell(node) {
            for (x, y) in [
                (1, 0),
                (0, 1),
                (-1, 0),
                (0, -1),
                (1, 1),
                (-1, 1),
                (-1, -1),
                (1, -1),
            ] {
                if let Some(next) = self.node(cell + IVec2::new(x, y)) {
                    visit(
                        next,
                        self.spacing
                            * if x * y == 0 {
                                1.0
                            } else {
                                std::f64::consts::SQRT_2
                            },
                    );
                }
            }
        }
        for &next in self.links.get(&node).into_iter().flatten() {
            let distance = self.position(next).distance(self.position(node));
            visit(next, if distance > 0.0 { distance } else { self.dwell });
        }
    }

    /// The walking distance of each node from the nearest of `sources`, through `open` nodes.
    pub fn distances(
        &self,
        sources: impl Iterator<Item = Node>,
        open: &[bool],
        cancel: &Cancel,
    ) -> Vec<f32> {
        let mut distances = vec![f32::INFINITY; self.len()];
        let mut frontier: BinaryHeap<_> = sources
            .filter(|node| open[*node as usize])
            .map(|node| Reverse((0, node)))
            .collect();
        frontier
            .iter()
            .for_each(|Reverse((_, node))| distances[*node as usize] = 0.0);
        // The bits of a positive float sort as it does.
        while let Some(Reverse((bits, node))) = frontier.pop().filter(|_| !cancel.is_cancelled()) {
            if bits == distances[node as usize].to_bits() {
                self.neighbours(node, |next, step| {
                    let distance = f32::from_bits(bits) + step as f32;
                    if open[next as usize] && distance < distances[next as usize] {
                        distances[next as usize] = distance;
                        frontier.push(Reverse((distance.to_bits(), next)));
                    }
                });
            }
        }
        distances
    }
}
