//! Evenly spaced points over a floor, starting at its origin.

use crate::geometry::{DVec2, Rect};
use glam::IVec2;
use std::ops::Range;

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

/// The columns and rows from `first` up to, but not including, `end`.
#[derive(Clone, Copy)]
pub struct Block {
    first: IVec2,
    end: IVec2,
}

impl Block {
    /// Cut across its longer side. `None` for a single node.
    pub fn halves(self) -> Option<[Self; 2]> {
        let size = self.end - self.first;
        let axis = size.max_position();
        if size[axis] == 1 {
            return None;
        }
        let mut low = self;
        let mut high = self;
        low.end[axis] = self.first[axis] + size[axis] / 2;
        high.first[axis] = low.end[axis];
        Some([low, high])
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
    fn node_at(&self, cell: IVec2) -> Option<Node> {
        if cell.min_element() < 0 || cell.cmpge(self.size).any() {
            return None;
        }
        Some(Node::new((cell.y * self.size.x + cell.x) as usize))
    }

    /// The column and row of one of its nodes.
    #[inline]
    fn cell_of(&self, node: Node) -> IVec2 {
        let index = node.index() as i32;
        IVec2::new(index % self.size.x, index / self.size.x)
    }

    #[inline]
    pub fn position(&self, node: Node) -> DVec2 {
        self.cell_of(node).as_dvec2() * self.spacing
    }

    /// The whole grid, in square blocks of at most so many nodes a side.
    pub fn blocks(&self, side: i32) -> Vec<Block> {
        let mut blocks = Vec::new();
        for row in (0..self.size.y).step_by(side as usize) {
            for column in (0..self.size.x).step_by(side as usize) {
                let first = IVec2::new(column, row);
                let end = (first + side).min(self.size);
                blocks.push(Block { first, end });
            }
        }
        blocks
    }

    /// The box round a block's points.
    pub fn bounds_of(&self, block: Block) -> Rect {
        let last = block.end - 1;
        Rect::spanning(
            block.first.as_dvec2() * self.spacing,
            last.as_dvec2() * self.spacing,
        )
    }

    /// The numbers of a block's nodes, a row at a time.
    pub fn rows_of(&self, block: Block) -> impl Iterator<Item = Range<usize>> + use<> {
        let columns = self.size.x;
        (block.first.y..block.end.y).map(move |row| {
            (row * columns + block.first.x) as usize..(row * columns + block.end.x) as usize
        })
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
