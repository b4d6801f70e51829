//! The broad phase: which bounds meet?
//!
//! Bounds are sorted by size into tiers, each a grid whose cells fit its members. Members of one
//! tier find each other in neighbouring cells, and look up the smaller tiers' members by area.

mod grid;
mod layout;

use super::Space;
use crate::geometry::Rect;
use grid::Grid;
use layout::Layout;

/// An index of bounds, each known by its place in the list that it was built from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    space: Space,
    /// One entry for each bounds, and in wrapping space one more for each copy over an edge.
    bounds: Vec<Rect>,
    /// In wrapping space, whose copy each entry is.
    owners: Vec<u32>,
    /// From the smallest members up. Those past `tiers_used` only keep their memory.
    tiers: Vec<Grid>,
    tiers_used: usize,
    unplaced: Vec<u32>,
}

impl Index {
    pub fn of(bounds: impl Iterator<Item = Rect>) -> Self {
        let mut index = Self::default();
        index.rebuild(Space::Open, bounds);
        index
    }

    /// Sorts everything afresh. That is cheaper than tracking what moved when most things do.
    pub fn rebuild(&mut self, space: Space, bounds: impl Iterator<Item = Rect>) {
        self.space = space;
        self.bounds.clear();
        self.owners.clear();
        match space {
            Space::Open => self.bounds.extend(bounds),
            Space::Wrapping(_) => {
                for (owner, bounds) in (0..).zip(bounds) {
                    for shift in space.copies(bounds) {
                        self.bounds.push(bounds.moved(shift));
                        self.owners.push(owner);
                    }
                }
            }
        }
        self.unplaced.clear();
        self.unplaced.extend(0..self.bounds.len() as u32);
        self.tiers_used = 0;
        while !self.unplaced.is_empty() {
            if self.tiers.len() == self.tiers_used {
                self.tiers.push(Grid::default());
            }
            let layout = Layout::fitting(&self.bounds, &self.unplaced);
            self.tiers[self.tiers_used].fill(layout, &self.bounds, &mut self.unplaced);
            self.tiers_used += 1;
        }
    }

    fn tiers(&self) -> &[Grid] {
        &self.tiers[..self.tiers_used]
    }

    /// Replaces `pairs` with each pair whose bounds meet, once, and perhaps a few that nearly do.
    pub fn pairs(&self, pairs: &mut Vec<[u32; 2]>) {
        pairs.clear();
        for (rank, tier) in self.tiers().iter().enumerate() {
            tier.pairs(pairs);
            for smaller in &self.tiers()[..rank] {
                for &member in tier.members() {
                    smaller.query(&self.bounds[member as usize], |found| {
                        pairs.extend(found.iter().map(|&other| [member, other]));
                    });
                }
            }
        }
        if self.space != Space::Open {
            for pair in pairs.iter_mut() {
                let [a, b] = pair.map(|entry| self.owners[entry as usize]);
                *pair = [a.min(b), a.max(b)];
            }
            pairs.retain(|[a, b]| a != b);
            pairs.sort_unstable();
            pairs.dedup();
        }
    }

    /// Visits whatever meets `area`. In wrapping space it may visit one several times.
    pub fn query(&self, area: &Rect, mut visit: impl FnMut(usize)) {
        for shift in self.space.copies(*area) {
            for tier in self.tiers() {
                tier.query(&area.moved(shift), |found| {
                    for &entry in found {
                        visit(self.owners.get(entry as usize).map_or(entry, |owner| *owner) as usize);
                    }
                });
            }
        }
    }

    /// The corner of one cell of the finest grid, and the cells' width.
    pub fn finest_cell(&self) -> Option<(crate::geometry::DVec2, f64)> {
        self.tiers().first().map(|tier| tier.layout().cell_corner_and_width())
    }
}
