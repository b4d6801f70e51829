//! The broad phase: which bounds meet?
//!
//! Bounds are sorted by size into tiers, each a grid whose cells fit its members. Members of one
//! tier find each other in neighbouring cells, and look up the earlier tiers' members by area.

mod entry;
mod grid;
mod layout;
mod rough;
mod sieve;

pub(crate) use entry::{Claim, Entry};
pub(crate) use sieve::Judge;

use super::{Layers, Space};
use crate::geometry::{DVec2, Rect, size_of_point, slack};
use grid::Grid;
use layout::Layout;
use sieve::Sieve;

/// An index of items, each known by its place in the list that it was built from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    space: Space,
    /// Near the entries, so that offsets from it are fine enough.
    origin: DVec2,
    /// Those past `tiers_used` only keep their memory.
    tiers: Vec<Grid>,
    tiers_used: usize,
    /// Entries that are not yet in a tier: those that want nothing, and the rest.
    unplaced: [Vec<Entry>; 2],
}

impl Index {
    /// An index that is only asked about areas.
    pub fn of<T>(items: &[T], bounds: impl Fn(&T) -> Rect) -> Self {
        let mut index = Self::default();
        index.rebuild(Space::Open, items, |item| {
            Claim::area(bounds(item), Layers::NONE, Layers::NONE)
        });
        index
    }

    /// Sorts everything afresh. That is cheaper than tracking what moved when most things do.
    #[inline]
    pub fn rebuild<T>(&mut self, space: Space, items: &[T], claim: impl Fn(&T) -> Claim) {
        let [a, b, c] = [1, 2, 3].map(|quarter| {
            items
                .get(items.len() * quarter / 4)
                .map_or(DVec2::ZERO, |item| claim(item).bounds.min())
        });
        let origin = a.min(b).max(a.max(b).min(c));
        (self.space, self.origin, self.tiers_used) = (space, origin, 0);
        let [mut idle, mut keen] = std::mem::take(&mut self.unplaced);
        let mut add = |entry: Entry| {
            if entry.wants == Layers::NONE {
                idle.push(entry)
            } else {
                keen.push(entry)
            }
        };
        if space == Space::Open {
            for (place, item) in items.iter().enumerate() {
                add(Entry::new(place, &claim(item), origin));
            }
        } else {
            // Whatever straddles an edge has an entry on each side.
            for (place, claim) in items.iter().map(&claim).enumerate() {
                space
                    .copies(claim.bounds)
                    .for_each(|shift| add(Entry::new(place, &claim, origin - shift)));
            }
        }
        self.fill_tiers(&mut idle);
        self.fill_tiers(&mut keen);
        self.unplaced = [idle, keen];
    }

    fn fill_tiers(&mut self, unplaced: &mut Vec<Entry>) {
        while !unplaced.is_empty() {
            if self.tiers.len() == self.tiers_used {
                self.tiers.push(Grid::default());
            }
            self.tiers[self.tiers_used].fill(Layout::fitting(unplaced), unplaced);
            self.tiers_used += 1;
        }
    }

    fn tiers(&self) -> &[Grid] {
        &self.tiers[..self.tiers_used]
    }

    /// Tests each pair whose bounds meet, or nearly do, and of which one wants the other. In open
    /// space each comes once. Replaces `passed` with the items of those that pass, and returns how
    /// many were tested.
    #[inline]
    pub fn pairs(&self, passed: &mut Vec<[u32; 2]>, judge: impl Judge) -> usize {
        passed.clear();
        // The geometry's own tolerance here, with room to spare.
        let tolerance = (slack(size_of_point(self.origin), 0.1) * 2.0) as f32;
        let mut sieve = Sieve {
            judge,
            origin: self.origin,
            tolerance,
            passed,
            tests: 0,
        };
        for (rank, tier) in self.tiers().iter().enumerate() {
            if tier.wants.meets(tier.layers) {
                tier.pairs(&mut sieve);
            }
            for earlier in self.tiers()[..rank].iter().filter(|earlier| {
                tier.wants.meets(earlier.layers) || earlier.wants.meets(tier.layers)
            }) {
                earlier.pairs_with(tier, &mut sieve);
            }
        }
        sieve.tests
    }

    /// Replaces `pairs` with those that may hit, each once and in order.
    pub fn sorted_pairs(&self, pairs: &mut Vec<[u32; 2]>) {
        struct Lenient;
        impl Judge for Lenient {
            fn passes(&mut self, _: &Entry, _: &Entry) -> bool {
                true
            }
        }
        self.pairs(pairs, Lenient);
        pairs.retain(|[a, b]| a != b);
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
    }

    /// Visits whatever meets `area`. In wrapping space it may visit one several times.
    pub fn query(&self, area: &Rect, mut visit: impl FnMut(usize)) {
        for shift in self.space.copies(*area) {
            for tier in self.tiers() {
                tier.query(entry::sides(area, self.origin - shift), |entry| {
                    visit(entry.item as usize)
                });
            }
        }
    }

    /// The corner of one cell of the finest grid that looks for anything, and the cells' width.
    pub fn finest_cell(&self) -> Option<(DVec2, f64)> {
        let width = self
            .tiers()
            .iter()
            .find(|tier| tier.wants != Layers::NONE)?
            .layout
            .cell_width();
        Some((self.origin - width / 2.0, width))
    }
}
