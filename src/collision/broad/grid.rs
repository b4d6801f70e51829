//! One tier: a counting-sorted grid, with each member in the cell of its lowest corner.

use super::layout::Layout;
use crate::geometry::Rect;
use glam::{I64Vec2, Vec4};
use std::ops::Range;

/// How many bounds one instruction compares.
const LANES: usize = 4;
/// How many finds are gathered on the stack before they are handed on.
const BATCH: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    layout: Layout,
    /// Where each slot's members begin in the arrays below, and last where they all end.
    starts: Vec<u32>,
    entries: Vec<u32>,
    slots: Vec<u32>,
    /// Bounds as `f32` offsets from the origin, a side to an array. Rounding keeps order, so
    /// bounds that meet still do.
    sides: [Vec<f32>; 4],
    arrivals: Vec<[u32; 2]>,
}

/// One area's sides, copied to every lane.
struct Probe([Vec4; 4]);

impl Grid {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn members(&self) -> &[u32] {
        &self.entries[..self.slots.len()]
    }

    /// Takes the entries that fit the layout, and leaves the rest in `unplaced`.
    pub fn fill(&mut self, layout: Layout, bounds: &[Rect], unplaced: &mut Vec<u32>) {
        self.layout = layout;
        self.starts.clear();
        self.starts.resize(layout.slots + 1, 0);
        self.arrivals.clear();
        unplaced.retain(|&entry| {
            let rect = &bounds[entry as usize];
            let too_large = rect.size().max_element() > layout.largest;
            if !too_large {
                let slot = layout.slot(layout.cell(rect.min()));
                self.starts[slot] += 1;
                self.arrivals.push([entry, slot as u32]);
            }
            too_large
        });
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        let count = self.arrivals.len();
        self.slots.resize(count, 0);
        self.entries.resize(count + LANES, 0);
        for &[entry, slot] in &self.arrivals {
            let start = &mut self.starts[slot as usize];
            *start -= 1;
            self.entries[*start as usize] = entry;
            self.slots[*start as usize] = slot;
        }
        for side in &mut self.sides {
            side.resize(count + LANES, 0.0);
        }
        let [left, bottom, right, top] = self.sides.each_mut().map(|side| &mut side[..count]);
        for (place, &entry) in self.entries[..count].iter().enumerate() {
            [left[place], bottom[place], right[place], top[place]] =
                offsets(&layout, &bounds[entry as usize]);
        }
    }

    /// Adds each pair of members that meet. A member looks only ahead, at the rest of its cell, the
    /// next one, and the three above, so each pair is seen once.
    pub fn pairs(&self, pairs: &mut Vec<[u32; 2]>) {
        let columns = self.layout.columns;
        let mut finds = Finds::default();
        for (place, &slot) in self.slots.iter().enumerate() {
            let slot = slot as usize;
            let probe = Probe(self.sides.each_ref().map(|side| Vec4::splat(side[place])));
            let mut scan = |places| {
                self.scan(&probe, places, |first, lanes| {
                    if finds.note(place, first, lanes) {
                        finds.drain(&self.entries, pairs);
                    }
                });
            };
            if let Some(starts) = self.starts.get(slot..slot + columns + 3) {
                scan(place + 1..starts[2] as usize);
                scan(starts[columns - 1] as usize..starts[columns + 2] as usize);
            } else {
                let [beside, folded] = self.places(slot, 2);
                [place + 1..beside.end, folded]
                    .into_iter()
                    .chain(self.places(slot + columns - 1, 3))
                    .for_each(scan);
            }
        }
        finds.drain(&self.entries, pairs);
    }

    /// Hands over, in batches, the members that meet `area`.
    pub fn query(&self, area: &Rect, mut take: impl FnMut(&[u32])) {
        let layout = &self.layout;
        let probe = Probe(offsets(layout, area).map(Vec4::splat));
        let (low, high) = (layout.cell(area.min() - layout.largest * 1.0005), layout.cell(area.max()));
        let (width, height) = ((high.x - low.x + 1) as usize, (high.y - low.y + 1) as usize);
        let whole = (height - 1).saturating_mul(layout.columns).saturating_add(width);
        // Rows that would overlap in the table are scanned as one run, so nothing is found twice.
        let (rows, run) = if width >= layout.columns || whole > layout.slots {
            (1, whole.min(layout.slots))
        } else {
            (height, width)
        };
        let (mut batch, mut count) = ([0; BATCH + LANES], 0);
        for row in 0..rows {
            for places in self.places(layout.slot(low + I64Vec2::new(0, row as i64)), run) {
                if places.is_empty() {
                    continue;
                }
                self.scan(&probe, places, |first, lanes| {
                    for (lane, &entry) in self.entries[first..first + LANES].iter().enumerate() {
                        batch[count] = entry;
                        count += (lanes as usize >> lane) & 1;
                    }
                    if count >= BATCH {
                        take(&batch[..count]);
                        count = 0;
                    }
                });
            }
        }
        take(&batch[..count]);
    }

    /// The members of a run of slots: two stretches, since the run may fold over the table's end.
    #[inline]
    fn places(&self, first_slot: usize, run: usize) -> [Range<usize>; 2] {
        let (slots, start) = (self.layout.slots, |slot: usize| self.starts[slot] as usize);
        let first = first_slot & (slots - 1);
        [start(first)..start((first + run).min(slots)), 0..start((first + run).saturating_sub(slots))]
    }

    /// Reports, for each group of lanes in `places`, its first place and a bit for each that meets
    /// the probe. Even an empty stretch is compared once: that is cheaper than a mispredicted skip.
    #[inline]
    fn scan(
        &self,
        Probe([left, bottom, right, top]): &Probe,
        places: Range<usize>,
        mut report: impl FnMut(usize, u32),
    ) {
        let mut first = places.start;
        loop {
            let [lefts, bottoms, rights, tops] =
                self.sides.each_ref().map(|side| Vec4::from_slice(&side[first..first + LANES]));
            let meet = lefts.cmple(*right) & left.cmple(rights) & bottoms.cmple(*top) & bottom.cmple(tops);
            report(first, meet.bitmask() & ((1 << (places.end - first).min(LANES)) - 1));
            first += LANES;
            if first >= places.end {
                return;
            }
        }
    }
}

#[inline]
fn offsets(layout: &Layout, rect: &Rect) -> [f32; 4] {
    let (min, max) = ((rect.min() - layout.origin).as_vec2(), (rect.max() - layout.origin).as_vec2());
    [min.x, min.y, max.x, max.y]
}

/// Groups of lanes in which something was met, waiting to be spelled out as pairs.
struct Finds {
    groups: [[u32; 3]; BATCH],
    count: usize,
}

impl Default for Finds {
    fn default() -> Self {
        Self { groups: [[0; 3]; BATCH], count: 0 }
    }
}

impl Finds {
    /// Always writes, and keeps it only if a lane is set, so there is no branch to mispredict.
    /// Returns whether the batch is full.
    #[inline]
    fn note(&mut self, place: usize, first: usize, lanes: u32) -> bool {
        self.groups[self.count % BATCH] = [place as u32, first as u32, lanes];
        self.count += usize::from(lanes != 0);
        self.count == BATCH
    }

    #[inline(never)]
    fn drain(&mut self, entries: &[u32], pairs: &mut Vec<[u32; 2]>) {
        // Each round takes one lane from every group, and keeps the groups that have more.
        while self.count > 0 {
            let groups = &mut self.groups[..self.count];
            pairs.extend(groups.iter().map(|&[place, first, lanes]| {
                [entries[place as usize], entries[(first + lanes.trailing_zeros()) as usize]]
            }));
            self.count = 0;
            for index in 0..groups.len() {
                let [place, first, lanes] = groups[index];
                let rest = lanes & (lanes - 1);
                groups[self.count] = [place, first, rest];
                self.count += usize::from(rest != 0);
            }
        }
    }
}
