//! The broad phase: which bounds meet?
//!
//! Bounds are sorted by size into tiers, each a grid whose cells fit its members. Members of one
//! tier find each other in neighbouring cells, and look up the earlier tiers' members by area.

mod grid;
mod layout;

use super::{Layers, Space};
use crate::geometry::Rect;
use grid::Grid;
use layout::Layout;

/// Whether an entry looks for others. Two idle ones, such as walls, are never paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interest {
    Idle,
    Keen,
}

impl Interest {
    #[inline]
    pub fn in_layers(layers: Layers) -> Self {
        if layers == Layers::NONE { Self::Idle } else { Self::Keen }
    }
}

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
    /// How many of the first tiers hold idle entries.
    idle_tiers: usize,
    /// Idle entries, then keen ones, that are not yet in a tier.
    unplaced: [Vec<u32>; 2],
}

impl Index {
    pub fn of(bounds: impl Iterator<Item = Rect>) -> Self {
        let mut index = Self::default();
        index.rebuild(Space::Open, bounds.map(|bounds| (bounds, Interest::Idle)));
        index
    }

    /// Sorts everything afresh. That is cheaper than tracking what moved when most things do.
    pub fn rebuild(&mut self, space: Space, entries: impl Iterator<Item = (Rect, Interest)>) {
        self.space = space;
        self.bounds.clear();
        self.owners.clear();
        for (owner, (bounds, interest)) in (0..).zip(entries) {
            let unplaced = &mut self.unplaced[interest as usize];
            if space == Space::Open {
                unplaced.push(owner);
                self.bounds.push(bounds);
                continue;
            }
            for shift in space.copies(bounds) {
                unplaced.push(self.bounds.len() as u32);
                self.bounds.push(bounds.moved(shift));
                self.owners.push(owner);
            }
        }
        self.tiers_used = 0;
        self.fill_tiers(Interest::Idle);
        self.idle_tiers = self.tiers_used;
        self.fill_tiers(Interest::Keen);
    }

    fn fill_tiers(&mut self, interest: Interest) {
        let unplaced = &mut self.unplaced[interest as usize];
        while !unplaced.is_empty() {
            if self.tiers.len() == self.tiers_used {
                self.tiers.push(Grid::default());
            }
            self.tiers[self.tiers_used].fill(Layout::fitting(&self.bounds, unplaced), &self.bounds, unplaced);
            self.tiers_used += 1;
        }
    }

    fn tiers(&self) -> &[Grid] {
        &self.tiers[..self.tiers_used]
    }

    /// Replaces `pairs` with each pair whose bounds meet, once, and perhaps a few that nearly do.
    pub fn pairs(&self, pairs: &mut Vec<[u32; 2]>) {
        pairs.clear();
        for (rank, tier) in self.tiers().iter().enumerate().skip(self.idle_tiers) {
            tier.pairs(pairs);
            for earlier in &self.tiers()[..rank] {
                for &member in tier.members() {
                    earlier.query(&self.bounds[member as usize], |found| {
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
        self.tiers().get(self.idle_tiers).map(|tier| tier.layout().cell_corner_and_width())
    }
}
