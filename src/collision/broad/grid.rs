//! One tier: a counting-sorted grid, with each member in the cell of its lowest corner.
//!
//! Among many bodies the cost is waiting for memory. So whatever jumps about in it has a short
//! loop to itself, in which the processor can have many loads under way at once.

use super::entry::Entry;
use super::layout::{HANDFUL, Layout};
use super::members::{LaneMask, Members};
use glam::{I64Vec2, Vec4, Vec4Swizzles};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    pub layout: Layout,
    /// In order of slot.
    pub members: Members,
    /// Where each slot's members begin, and last where they all end.
    pub starts: Vec<u32>,
    /// In the members' order.
    pub placements: Vec<Placement>,
    /// The slot of each entry that was offered.
    offered_slots: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    /// The member's index among the entries that were offered.
    offered: u32,
    pub slot: u32,
}

impl Grid {
    /// Takes the entries that fit the layout, and leaves the rest in `offered`.
    pub fn fill(&mut self, layout: Layout, offered: &mut Vec<Entry>) {
        self.layout = layout;
        self.offered_slots.clear();
        self.offered_slots
            .extend(offered.iter().map(|entry| layout.slot_of(entry) as u32));
        self.sort_by_slot();

        let entries = &mut self.members.entries;
        entries.clear();
        entries.extend(
            self.placements
                .iter()
                .map(|placement| offered[placement.offered as usize]),
        );
        let first_too_large = self.starts[layout.slots] as usize;
        offered.clear();
        offered.extend(entries.drain(first_too_large..));
        self.members.refresh();
    }

    /// A counting sort, which fills `starts` and `placements`.
    fn sort_by_slot(&mut self) {
        self.starts.clear();
        self.starts.resize(self.layout.slots + 1, 0);
        let starts = &mut self.starts[..];
        for &slot in &self.offered_slots {
            starts[slot as usize] += 1;
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        self.placements
            .resize(self.offered_slots.len(), Placement::default());
        let placements = &mut self.placements[..];
        for (offered, &slot) in (0..).zip(&self.offered_slots) {
            starts[slot as usize] -= 1;
            placements[starts[slot as usize] as usize] = Placement { offered, slot };
        }
    }

    /// Reports the members that meet `area`, four at a time.
    #[inline(always)]
    pub fn scan_area(&self, area: Vec4, mut report: impl FnMut(usize, LaneMask)) {
        let layout = &self.layout;
        let columns = self.members.columns();
        let count = self.members.entries.len();
        if count <= HANDFUL {
            columns.scan(area, 0..count, &mut report);
            return;
        }
        let low = layout.cell(area.xy().as_dvec2() - self.members.extent.as_dvec2() * 1.0005);
        let high = layout.cell(area.zw().as_dvec2());
        let mut run = (high.x - low.x + 1) as usize;
        let mut rows = (high.y - low.y + 1) as usize;
        let whole = (rows - 1)
            .saturating_mul(layout.columns)
            .saturating_add(run);
        // Rows that would overlap in the table are scanned as one run, so nothing is found twice.
        if run >= layout.columns || whole > layout.slots {
            run = whole.min(layout.slots);
            rows = 1;
        }
        for row in 0..rows {
            let first_slot = layout.slot(low + I64Vec2::new(0, row as i64));
            let [members, folded] = self.members_of_slots(first_slot, run);
            columns.scan(area, members, &mut report);
            if !folded.is_empty() {
                columns.scan(area, folded, &mut report);
            }
        }
    }

    /// The members of a run of slots: two ranges, since the run may fold over the table's end.
    #[inline]
    pub fn members_of_slots(&self, first_slot: usize, run: usize) -> [Range<usize>; 2] {
        let slots = self.layout.slots;
        let start = |slot: usize| self.starts[slot] as usize;
        let first = first_slot & (slots - 1);
        [
            start(first)..start((first + run).min(slots)),
            0..start((first + run).saturating_sub(slots)),
        ]
    }
}
