//! Nodes, and the steps that join them: a grid whose cells can be split, and loose points.
//!
//! Each cell is joined to all that touch it. For the grid's own cells that takes no memory.

use super::cell::Cell;
use super::grid::{Grid, Node};
use crate::geometry::DVec2;
use rustc_hash::FxHashMap;
use std::f64::consts::SQRT_2;

pub struct Mesh {
    pub grid: Grid,
    grid_steps: [Link; 8],
    /// The nodes that come after the grid's, in the order in which they were added.
    off_grid: Vec<Cell>,
    /// The steps to and from those nodes.
    links: FxHashMap<Node, Vec<Link>>,
    /// For each node, whether it has ever been in `links`. Few have, and this is quicker to ask.
    is_linked: Vec<bool>,
    /// For each cell that has been split.
    quarters: FxHashMap<Node, [Node; 4]>,
}

/// A step to a neighbour.
#[derive(Clone, Copy)]
struct Link {
    /// What it adds to a node's number.
    offset: isize,
    length: f64,
}

impl Link {
    #[inline]
    fn index_after(self, from: Node) -> usize {
        from.index().wrapping_add_signed(self.offset)
    }
}

impl Mesh {
    pub fn new(grid: Grid) -> Self {
        let row = grid.size.x as isize;
        let straight = grid.spacing;
        let diagonal = grid.spacing * SQRT_2;
        Self {
            grid_steps: [
                (1, straight),
                (row, straight),
                (-1, straight),
                (-row, straight),
                (row + 1, diagonal),
                (row - 1, diagonal),
                (-row - 1, diagonal),
                (-row + 1, diagonal),
            ]
            .map(|(offset, length)| Link { offset, length }),
            is_linked: vec![false; grid.node_count()],
            grid,
            off_grid: Vec::new(),
            links: FxHashMap::default(),
            quarters: FxHashMap::default(),
        }
    }

    pub fn spacing(&self) -> f64 {
        self.grid.spacing
    }

    pub fn node_count(&self) -> usize {
        self.grid.node_count() + self.off_grid.len()
    }

    pub fn split_count(&self) -> usize {
        self.quarters.len()
    }

    fn is_on_grid(&self, node: Node) -> bool {
        node.index() < self.grid.node_count()
    }

    #[inline]
    pub fn cell(&self, node: Node) -> Cell {
        if !self.is_on_grid(node) {
            return self.off_grid[node.index() - self.grid.node_count()];
        }
        Cell {
            center: self.grid.position(node),
            size: self.grid.spacing,
        }
    }

    pub fn add(&mut self, cell: Cell) -> Node {
        let node = Node::new(self.node_count());
        self.off_grid.push(cell);
        self.is_linked.push(false);
        node
    }

    pub fn link(&mut self, first: Node, second: Node) {
        let length = self.cell(first).center.distance(self.cell(second).center);
        for (from, to) in [(first, second), (second, first)] {
            let offset = to.index() as isize - from.index() as isize;
            self.is_linked[from.index()] = true;
            self.links
                .entry(from)
                .or_default()
                .push(Link { offset, length });
        }
    }

    /// Replaces a cell by its quarters. Its node keeps its number, but must not be used again.
    pub fn split(&mut self, node: Node) -> [Node; 4] {
        let mut nearby = Vec::new();
        self.visit_neighbours(node, |next, _| {
            if !self.cell(next).is_point() && !self.quarters.contains_key(&next) {
                nearby.push(next);
            }
        });
        for link in self.links.remove(&node).unwrap_or_default() {
            let linked = Node::new(link.index_after(node));
            if let Some(back) = self.links.get_mut(&linked) {
                back.retain(|other| other.offset != -link.offset);
            }
        }

        let quarters = self.cell(node).quarters().map(|cell| self.add(cell));
        for quarter in quarters {
            for &other in &nearby {
                if self.cell(quarter).touches(self.cell(other)) {
                    self.link(quarter, other);
                }
            }
            nearby.push(quarter);
        }
        self.quarters.insert(node, quarters);
        quarters
    }

    /// The cells, not since split, whose centres are within a circle.
    pub fn cells_within(&self, center: DVec2, radius: f64) -> Vec<Node> {
        let mut candidates = self.grid.nodes_within(center, radius + self.spacing());
        let mut within = Vec::new();
        let mut done = 0;
        while let Some(&node) = candidates.get(done) {
            done += 1;
            if let Some(quarters) = self.quarters.get(&node) {
                candidates.extend(quarters);
            } else if self.cell(node).center.distance(center) <= radius {
                within.push(node);
            }
        }
        within
    }

    /// Visits each node that is one step away, with the step's length.
    ///
    /// A step off the grid's right side lands in its first column. That does no harm, since the
    /// column lies along the floor's edge, where nobody can stand.
    #[inline]
    pub fn visit_neighbours(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        let mut on_grid: &[Link] = &[];
        if self.is_on_grid(node) {
            on_grid = &self.grid_steps;
        }
        let mut linked: &[Link] = &[];
        if self.is_linked[node.index()]
            && let Some(links) = self.links.get(&node)
        {
            linked = links;
        }
        // With one call of `visit`, the compiler inlines it.
        for (links, end) in [(on_grid, self.grid.node_count()), (linked, usize::MAX)] {
            for link in links {
                let next = link.index_after(node);
                if next < end {
                    visit(Node::new(next), link.length);
                }
            }
        }
    }
}
