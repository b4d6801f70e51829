//! A grid's members, laid out so that one instruction compares four of them.

use super::entry::Entry;
use crate::collision::body::Layers;
use glam::{Vec2, Vec4, Vec4Swizzles};
use std::ops::Range;

/// How many bounds one instruction compares.
pub(super) const LANES: usize = 4;

/// A bit for each of four neighbouring members.
pub(super) type LaneMask = u32;

#[inline]
pub(super) fn count_lanes(mask: LaneMask) -> usize {
    // Plain x86-64 has no instruction for counting bits.
    const COUNTS: [usize; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    COUNTS[mask as usize % 16]
}

#[inline]
pub(super) fn count_lanes_before(mask: LaneMask, lane: usize) -> usize {
    count_lanes(mask & ((1 << lane) - 1)) % LANES
}

/// The lanes whose bits are set.
#[inline]
pub(super) fn each_lane(mut mask: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lane = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(lane)
    })
}

#[derive(Clone, Debug, Default)]
pub(super) struct Members {
    pub entries: Vec<Entry>,
    /// The entries again, a field to a list. Each is padded so that four can be read from any index.
    pub items: Vec<u32>,
    lefts: Vec<f32>,
    bottoms: Vec<f32>,
    rights: Vec<f32>,
    tops: Vec<f32>,
    radii: Vec<f32>,
    /// Every layer that a member is on, and every one that a member wants.
    pub layers: Layers,
    pub wants: Layers,
    /// The layers that all members are on, if they are all on the same ones.
    pub shared_layers: Layers,
    pub only_points: bool,
    /// The greatest width and the greatest height among them.
    pub extent: Vec2,
}

impl Members {
    /// Brings all else up to date with the entries.
    pub fn refresh(&mut self) {
        let count = self.entries.len();
        let items = padded(&mut self.items, count);
        let lefts = padded(&mut self.lefts, count);
        let bottoms = padded(&mut self.bottoms, count);
        let rights = padded(&mut self.rights, count);
        let tops = padded(&mut self.tops, count);
        let radii = padded(&mut self.radii, count);
        let first_layers = self.entries.first().map(|first| first.layers);
        let mut layers = Layers::NONE;
        let mut wants = Layers::NONE;
        let mut alike = true;
        let mut extent = Vec4::ZERO;
        for (index, entry) in self.entries.iter().enumerate() {
            items[index] = entry.item;
            lefts[index] = entry.sides.x;
            bottoms[index] = entry.sides.y;
            rights[index] = entry.sides.z;
            tops[index] = entry.sides.w;
            radii[index] = entry.radius;
            extent = extent.max(entry.sides.zwzw() - entry.sides);
            layers = layers | entry.layers;
            wants = wants | entry.wants;
            alike &= Some(entry.layers) == first_layers;
        }
        self.extent = extent.xy();
        self.layers = layers;
        self.wants = wants;
        self.shared_layers = if alike { layers } else { Layers::NONE };
        self.only_points = self.entries.iter().all(Entry::is_point);
    }

    /// Whether any may want, or be wanted by, something that is on `layers` and looks for `wants`.
    #[inline]
    pub fn concern(&self, layers: Layers, wants: Layers) -> bool {
        self.wants.meets(layers) || wants.meets(self.layers)
    }

    /// Adds the items of those of four members whose lanes are set. All four are written, and the
    /// rest written over or cut off, so there is no branch to mispredict.
    #[inline(always)]
    pub fn add_items(&self, first: usize, lanes: LaneMask, found: &mut Vec<u32>) {
        let mut set_first = [0; LANES];
        for (lane, &item) in self.items[first..][..LANES].iter().enumerate() {
            set_first[count_lanes_before(lanes, lane)] = item;
        }
        let end = found.len() + count_lanes(lanes);
        found.extend_from_slice(&set_first);
        found.truncate(end);
    }

    /// Those of the lanes that want, or are wanted by, something on `layers` that looks for `wants`.
    #[inline(always)]
    pub fn concerned(
        &self,
        first: usize,
        lanes: LaneMask,
        layers: Layers,
        wants: Layers,
    ) -> LaneMask {
        if wants.meets(self.shared_layers) {
            return lanes;
        }
        let mut concerned = 0;
        for lane in each_lane(lanes) {
            let entry = &self.entries[first + lane];
            concerned |= LaneMask::from(entry.concerns(layers, wants)) << lane;
        }
        concerned
    }

    #[inline]
    pub fn columns(&self) -> Columns<'_> {
        let length = self.items.len();
        Columns {
            lefts: &self.lefts[..length],
            bottoms: &self.bottoms[..length],
            rights: &self.rights[..length],
            tops: &self.tops[..length],
            radii: &self.radii[..length],
        }
    }
}

/// Makes room for `count` values and the padding, and returns the room for the values.
#[inline]
fn padded<T: Clone + Default>(column: &mut Vec<T>, count: usize) -> &mut [T] {
    column.resize(count + LANES, T::default());
    &mut column[..count]
}

/// The members' fields, known to be of one length so that one bounds check covers all.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a> {
    lefts: &'a [f32],
    bottoms: &'a [f32],
    rights: &'a [f32],
    tops: &'a [f32],
    radii: &'a [f32],
}

/// Four neighbouring members.
pub(super) struct Lanes {
    pub left: Vec4,
    pub bottom: Vec4,
    pub right: Vec4,
    pub top: Vec4,
    pub radius: Vec4,
}

impl Columns<'_> {
    #[inline(always)]
    pub fn lanes(self, first: usize) -> Lanes {
        let load = |column: &[f32]| Vec4::from_slice(&column[first..first + LANES]);
        Lanes {
            left: load(self.lefts),
            bottom: load(self.bottoms),
            right: load(self.rights),
            top: load(self.tops),
            radius: load(self.radii),
        }
    }

    /// Reports, for each four of `members`, the first one's index and which of them meet `area`.
    /// Even an empty range is compared once: that is cheaper than a mispredicted skip.
    #[inline(always)]
    pub fn scan(self, area: Vec4, members: Range<usize>, report: &mut impl FnMut(usize, LaneMask)) {
        const FIRST_FEW: [LaneMask; LANES + 1] = [0b0000, 0b0001, 0b0011, 0b0111, 0b1111];
        let mut first = members.start;
        loop {
            let lanes = self.lanes(first);
            let meet = lanes.left.cmple(area.zzzz())
                & lanes.bottom.cmple(area.wwww())
                & area.xxxx().cmple(lanes.right)
                & area.yyyy().cmple(lanes.top);
            let in_range = FIRST_FEW[(members.end - first).min(LANES)];
            report(first, meet.bitmask() & in_range);
            first += LANES;
            if first >= members.end {
                return;
            }
        }
    }
}
