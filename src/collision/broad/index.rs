//! All the tiers together.

use super::entry::{self, Entry, Proxy};
use super::grid::Grid;
use super::layout::Layout;
use super::members::{LaneMask, Members, each_lane};
use super::pair_filter::{ExactTest, PairFilter};
use super::pair_search;
use crate::collision::body::Layers;
use crate::collision::space::Space;
use crate::geometry::{DVec2, Rect, size_of_point, slack};

/// Finds items by their bounds. Each is known by its index in the list that this was built from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    space: Space,
    /// Near the entries, so that offsets from it are fine enough.
    origin: DVec2,
    /// Those past `tiers_used` only keep their memory.
    tiers: Vec<Grid>,
    tiers_used: usize,
    /// Entries that are not yet in a tier. Those that want nothing get tiers of their own, in
    /// which no pairs need be looked for.
    passive: Vec<Entry>,
    seeking: Vec<Entry>,
}

impl Index {
    /// An index that is only asked about areas.
    pub fn of<T>(items: &[T], bounds: impl Fn(&T) -> Rect) -> Self {
        let mut index = Self::default();
        index.rebuild(Space::Open, items, |item| {
            Proxy::area(bounds(item), Layers::ALL, Layers::NONE)
        });
        index
    }

    /// Sorts everything afresh. That is cheaper than tracking what moved when most things do.
    #[inline]
    pub fn rebuild<T>(&mut self, space: Space, items: &[T], proxy: impl Fn(&T) -> Proxy) {
        let origin = typical_corner(items, &proxy);
        let mut passive = std::mem::take(&mut self.passive);
        let mut seeking = std::mem::take(&mut self.seeking);
        let mut add = |entry: Entry| {
            if entry.wants == Layers::NONE {
                passive.push(entry);
            } else {
                seeking.push(entry);
            }
        };
        if space == Space::Open {
            for (index, item) in items.iter().enumerate() {
                add(Entry::new(index, &proxy(item), origin));
            }
        } else {
            // Whatever straddles an edge has an entry on each side.
            for (index, item) in items.iter().enumerate() {
                let proxy = proxy(item);
                for shift in space.copies(proxy.bounds) {
                    add(Entry::new(index, &proxy, origin - shift));
                }
            }
        }
        self.space = space;
        self.origin = origin;
        self.tiers_used = 0;
        self.fill_tiers(&mut passive);
        self.fill_tiers(&mut seeking);
        self.passive = passive;
        self.seeking = seeking;
    }

    fn fill_tiers(&mut self, entries: &mut Vec<Entry>) {
        while !entries.is_empty() {
            if self.tiers.len() == self.tiers_used {
                self.tiers.push(Grid::default());
            }
            self.tiers[self.tiers_used].fill(Layout::fitting(entries), entries);
            self.tiers_used += 1;
        }
    }

    fn tiers(&self) -> &[Grid] {
        &self.tiers[..self.tiers_used]
    }

    /// Whether any item wants any layer.
    pub fn has_seekers(&self) -> bool {
        let seeks = |tier: &Grid| tier.members.wants != Layers::NONE;
        self.tiers().iter().any(seeks)
    }

    /// Tests each pair whose bounds meet, or nearly do, and of which one wants the other. Replaces
    /// `passed` with the items of those that pass, each pair once, and returns how many were tested.
    #[inline]
    pub fn pairs(&self, passed: &mut Vec<[u32; 2]>, exact: impl ExactTest) -> usize {
        passed.clear();
        let mut filter = PairFilter {
            exact,
            origin: self.origin,
            // The geometry's own tolerance here, with room to spare.
            tolerance: (slack(size_of_point(self.origin), 0.1) * 2.0) as f32,
            passed,
            tests: 0,
        };
        for (rank, tier) in self.tiers().iter().enumerate() {
            let members = &tier.members;
            if members.wants.meets(members.layers) {
                pair_search::within(tier, &mut filter);
            }
            for earlier in &self.tiers()[..rank] {
                if earlier.members.concern(members.layers, members.wants) {
                    pair_search::between(&members.entries, earlier, &mut filter);
                }
            }
        }
        let tests = filter.tests;
        if self.space != Space::Open {
            merge_copies(passed);
        }
        tests
    }

    /// Visits whatever meets `area` and is on one of `layers`. In wrapping space it may visit one
    /// several times.
    #[inline]
    pub fn query(&self, area: &Rect, layers: Layers, mut visit: impl FnMut(usize)) {
        let proxy = Proxy::area(*area, Layers::NONE, layers);
        self.scan(&proxy, |members, first, lanes| {
            for lane in each_lane(lanes) {
                visit(members.items[first + lane] as usize);
            }
        });
    }

    /// Replaces `found` with whatever meets a proxy's bounds, and wants it or is wanted by it. In
    /// wrapping space it may list one several times.
    #[inline]
    pub fn collect(&self, proxy: &Proxy, found: &mut Vec<u32>) {
        found.clear();
        self.scan(proxy, |members, first, lanes| {
            members.add_items(first, lanes, found);
        });
    }

    #[inline(always)]
    fn scan(&self, proxy: &Proxy, mut report: impl FnMut(&Members, usize, LaneMask)) {
        // Open space is spared the search for copies.
        if self.space == Space::Open {
            self.scan_from(self.origin, proxy, &mut report);
            return;
        }
        for shift in self.space.copies(proxy.bounds) {
            self.scan_from(self.origin - shift, proxy, &mut report);
        }
    }

    #[inline(always)]
    fn scan_from(
        &self,
        origin: DVec2,
        proxy: &Proxy,
        report: &mut impl FnMut(&Members, usize, LaneMask),
    ) {
        let area = entry::sides(&proxy.bounds, origin);
        for tier in self.tiers() {
            let members = &tier.members;
            if members.concern(proxy.layers, proxy.wants) {
                tier.scan_area(
                    area,
                    #[inline(always)]
                    |first, lanes| {
                        let lanes = members.concerned(first, lanes, proxy.layers, proxy.wants);
                        report(members, first, lanes);
                    },
                );
            }
        }
    }

    /// The width of the narrowest cells, unless there are too few items to need any.
    pub fn cell_width(&self) -> Option<f64> {
        let widths = self.tiers().iter().map(|tier| tier.layout.cell_width());
        widths.flatten().reduce(f64::min)
    }

    /// The corner of one cell of the finest grid that looks for anything, and the cells' width.
    pub fn finest_cell(&self) -> Option<(DVec2, f64)> {
        let seeks = |tier: &&Grid| tier.members.wants != Layers::NONE;
        let width = self.tiers().iter().find(seeks)?.layout.cell_width()?;
        Some((self.origin - width / 2.0, width))
    }
}

/// The median of three items' corners, which one stray item cannot pull away from the rest.
#[inline]
fn typical_corner<T>(items: &[T], proxy: &impl Fn(&T) -> Proxy) -> DVec2 {
    if items.is_empty() {
        return DVec2::ZERO;
    }
    let [a, b, c] = [1, 2, 3].map(|quarter| proxy(&items[items.len() * quarter / 4]).bounds.min());
    a.min(b).max(a.max(b).min(c))
}

/// In wrapping space a pair may be found through several copies, and an item may find itself.
fn merge_copies(pairs: &mut Vec<[u32; 2]>) {
    pairs.retain(|[a, b]| a != b);
    for pair in pairs.iter_mut() {
        pair.sort_unstable();
    }
    pairs.sort_unstable();
    pairs.dedup();
}
