//! One tier: a counting-sorted grid, with each member in the cell of its lowest corner.
//!
//! Among many bodies the cost is waiting for memory. So whatever jumps about in it has a short
//! loop to itself, in which the processor can have many loads under way at once.

use super::Entry;
use super::layout::Layout;
use super::rough::RoughWedge;
use super::sieve::{Finds, Judge, LANES, LANES_IN, Sieve, each_lane};
use crate::collision::Layers;
use glam::{I64Vec2, Vec4, Vec4Swizzles};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    pub layout: Layout,
    /// Every layer that a member is on, and that one wants.
    pub layers: Layers,
    pub wants: Layers,
    /// The layers that all members are on, if they are all on the same ones.
    pub shared_layers: Layers,
    only_points: bool,
    /// In order of slot.
    pub members: Vec<Entry>,
    /// Where each slot's members begin, and last where they all end.
    starts: Vec<u32>,
    /// The members' lefts, bottoms, rights, tops and radii, and their items, padded so that a full
    /// group of lanes can be read from any place.
    columns: [Vec<f32>; 5],
    pub items: Vec<u32>,
    /// The slot of each entry that was offered; then, in the members' order, each one's old place
    /// and its slot.
    homes: Vec<u32>,
    order: Vec<[u32; 2]>,
}

/// The columns, known to be of one length so that one check covers all.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a>([&'a [f32]; 5]);

impl Columns<'_> {
    #[inline(always)]
    pub fn lanes(self, side: usize, first: usize) -> Vec4 {
        Vec4::from_slice(&self.0[side][first..first + LANES])
    }

    /// Reports, for each group of lanes in `places`, its first place and a bit for each that meets
    /// `area`. Even an empty stretch is compared once: that is cheaper than a mispredicted skip.
    #[inline(always)]
    fn scan(self, area: Vec4, places: Range<usize>, mut report: impl FnMut(usize, u32)) {
        let mut first = places.start;
        loop {
            let lanes = |side| self.lanes(side, first);
            let meet = lanes(0).cmple(area.zzzz())
                & lanes(1).cmple(area.wwww())
                & area.xxxx().cmple(lanes(2))
                & area.yyyy().cmple(lanes(3));
            report(
                first,
                meet.bitmask() & [0, 1, 3, 7, 15][(places.end - first).min(LANES)],
            );
            first += LANES;
            if first >= places.end {
                return;
            }
        }
    }
}

impl Grid {
    /// Takes the entries that fit the layout, and leaves the rest in `unplaced`.
    pub fn fill(&mut self, layout: Layout, unplaced: &mut Vec<Entry>) {
        self.layout = layout;
        self.homes.clear();
        self.homes
            .extend(unplaced.iter().map(|entry| layout.home(entry) as u32));
        self.starts.clear();
        self.starts.resize(layout.slots + 1, 0);
        let starts = &mut self.starts[..];
        self.homes
            .iter()
            .for_each(|&home| starts[home as usize] += 1);
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        self.order.resize(unplaced.len(), [0; 2]);
        let order = &mut self.order[..];
        for (place, &home) in (0..).zip(&self.homes) {
            starts[home as usize] -= 1;
            order[starts[home as usize] as usize] = [place, home];
        }
        self.members.clear();
        self.members
            .extend(order.iter().map(|[place, _]| unplaced[*place as usize]));
        unplaced.clear();
        unplaced.extend(self.members.drain(starts[layout.slots] as usize..));

        self.deal();
    }

    /// Copies the members into the columns, and sums up their layers.
    fn deal(&mut self) {
        self.columns
            .iter_mut()
            .for_each(|column| column.resize(self.members.len() + LANES, 0.0));
        self.items.resize(self.members.len() + LANES, 0);
        let count = self.members.len();
        let ([left, bottom, right, top, radii], items) = (
            self.columns.each_mut().map(|column| &mut column[..count]),
            &mut self.items[..count],
        );
        let (mut layers, mut wants, mut alike, first_layers) = (
            Layers::NONE,
            Layers::NONE,
            true,
            self.members.first().map(|first| first.layers),
        );
        for (place, member) in self.members.iter().enumerate() {
            [left[place], bottom[place], right[place], top[place]] = member.sides.to_array();
            (radii[place], items[place]) = (member.radius, member.item);
            (layers, wants, alike) = (
                layers | member.layers,
                wants | member.wants,
                alike & (Some(member.layers) == first_layers),
            );
        }
        (self.layers, self.wants, self.shared_layers) =
            (layers, wants, if alike { layers } else { Layers::NONE });
        self.only_points = self.members.iter().all(Entry::is_point);
    }

    #[inline]
    pub fn columns(&self) -> Columns<'_> {
        let ([left, bottom, right, top, radii], length) = (&self.columns, self.items.len());
        Columns([
            &left[..length],
            &bottom[..length],
            &right[..length],
            &top[..length],
            &radii[..length],
        ])
    }

    /// Sifts each pair of members that meet. A member looks only ahead, at the rest of its cell,
    /// the next one, and the three above, so each pair is seen once.
    #[inline(never)]
    pub fn pairs(&self, sieve: &mut Sieve<impl Judge>) {
        let (across, columns, starts, members) = (
            self.layout.columns,
            self.columns(),
            &self.starts[..],
            &self.members[..],
        );
        let (mut finds, mut count) = (Finds::new(), 0);
        for (place, (member, &[_, slot])) in members.iter().zip(&self.order).enumerate() {
            let slot = slot as usize;
            let mut scan = |places| {
                columns.scan(member.sides, places, |first, lanes| {
                    if finds.note(&mut count, place, first, lanes) {
                        sieve.sift(members, self, &mut finds, std::mem::take(&mut count));
                    }
                });
            };
            if slot + across + 2 < starts.len() {
                scan(place + 1..starts[slot + 2] as usize);
                scan(starts[slot + across - 1] as usize..starts[slot + across + 2] as usize);
            } else {
                let ([beside, folded], [above, above_folded]) =
                    (self.places(slot, 2), self.places(slot + across - 1, 3));
                [place + 1..beside.end, folded, above, above_folded]
                    .into_iter()
                    .for_each(scan);
            }
        }
        sieve.sift(members, self, &mut finds, count);
    }

    /// Sifts each pair of a member of `other` and a member of this that meet.
    #[inline(never)]
    pub fn pairs_with(&self, other: &Self, sieve: &mut Sieve<impl Judge>) {
        let columns = self.columns();
        let (mut finds, mut count, mut sure) = (Finds::new(), 0, Finds::new());
        for (place, looker) in other.members.iter().enumerate() {
            let sector = (self.only_points && looker.wants.meets(self.shared_layers))
                .then(|| sieve.judge.sector(looker))
                .flatten();
            let wedge = sector.map(|sector| RoughWedge::new(sector, sieve.origin, sieve.tolerance));
            let (mut sure_count, mut settled) = (0, 0);
            self.scan_area(looker.sides, |first, mut lanes| {
                if let Some(wedge) = &wedge {
                    let (inside, outside) =
                        wedge.sort(columns.lanes(0, first), columns.lanes(1, first));
                    if sure.note(&mut sure_count, place, first, lanes & inside) {
                        sieve.admit(&other.members, self, &sure, std::mem::take(&mut sure_count));
                    }
                    settled += LANES_IN[(lanes & (inside | outside)) as usize % 16];
                    lanes &= !(inside | outside);
                }
                if finds.note(&mut count, place, first, lanes) {
                    sieve.sift(&other.members, self, &mut finds, std::mem::take(&mut count));
                }
            });
            if sure_count > 0 {
                sieve.admit(&other.members, self, &sure, sure_count);
            }
            sieve.tests += settled;
        }
        sieve.sift(&other.members, self, &mut finds, count);
    }

    /// Visits the members that meet `area`.
    pub fn query(&self, area: Vec4, mut visit: impl FnMut(&Entry)) {
        self.scan_area(area, |first, lanes| {
            each_lane(lanes).for_each(|lane| visit(&self.members[first + lane]))
        });
    }

    #[inline(always)]
    fn scan_area(&self, area: Vec4, mut report: impl FnMut(usize, u32)) {
        let (layout, columns) = (&self.layout, self.columns());
        if self.members.len() <= 2 * LANES {
            return columns.scan(area, 0..self.members.len(), report);
        }
        let (low, high) = (
            layout.cell(area.xy().as_dvec2() - f64::from(layout.largest) * 1.0005),
            layout.cell(area.zw().as_dvec2()),
        );
        let (width, height) = ((high.x - low.x + 1) as usize, (high.y - low.y + 1) as usize);
        let whole = (height - 1)
            .saturating_mul(layout.columns)
            .saturating_add(width);
        // Rows that would overlap in the table are scanned as one run, so nothing is found twice.
        let (rows, run) = if width >= layout.columns || whole > layout.slots {
            (1, whole.min(layout.slots))
        } else {
            (height, width)
        };
        for row in 0..rows {
            let [places, folded] = self.places(layout.slot(low + I64Vec2::new(0, row as i64)), run);
            columns.scan(area, places, &mut report);
            if !folded.is_empty() {
                columns.scan(area, folded, &mut report);
            }
        }
    }

    /// The members of a run of slots: two stretches, since the run may fold over the table's end.
    #[inline]
    fn places(&self, first_slot: usize, run: usize) -> [Range<usize>; 2] {
        let (slots, start) = (self.layout.slots, |slot: usize| self.starts[slot] as usize);
        let first = first_slot & (slots - 1);
        [
            start(first)..start((first + run).min(slots)),
            0..start((first + run).saturating_sub(slots)),
        ]
    }
}
