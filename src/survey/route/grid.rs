//! Evenly spaced points over a floor, starting at its origin.

use crate::geometry::DVec2;
use glam::IVec2;

/// A place that the thief can be, by number. A grid numbers its own row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Grid {
    /// In world units.
    pub spacing: f64,
    /// How many columns and rows.
    pub size: IVec2,
}

impl Grid {
    pub fn node_count(&self) -> usize {
        self.size.element_product() as usize
    }

    /// The node in a column and row, unless that is off the grid.
    #[inline]
    pub fn node_at(&self, cell: IVec2) -> Option<Node> {
        if cell.min_element() < 0 || cell.cmpge(self.size).any() {
            return None;
        }
        Some(Node::new((cell.y * self.size.x + cell.x) as usize))
    }

    /// The column and row of one of its nodes.
    #[inline]
    pub fn cell_of(&self, node: Node) -> IVec2 {
        let index = node.index() as i32;
        IVec2::new(index % self.size.x, index / self.size.x)
    }

    #[inline]
    pub fn position(&self, node: Node) -> DVec2 {
        self.cell_of(node).as_dvec2() * self.spacing
    }

    pub fn nodes_within(&self, center: DVec2, radius: f64) -> Vec<Node> {
        let low = ((center - radius) / self.spacing).as_ivec2();
        let high = ((center + radius) / self.spacing).as_ivec2();
        let mut nodes = Vec::new();
        for row in low.y.max(0)..=high.y.min(self.size.y) {
            for column in low.x.max(0)..=high.x.min(self.size.x) {
                if let Some(node) = self.node_at(IVec2::new(column, row))
                    && self.position(node).distance(center) <= radius
                {
                    nodes.push(node);
                }
            }
        }
        nodes
    }
}
