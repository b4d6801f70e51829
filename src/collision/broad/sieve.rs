//! From groups of lanes that met to the pairs that pass a test.

use super::grid::Grid;
use super::{Entry, rough};
use crate::geometry::{DVec2, Sector, TOLERANCE};

/// How many bounds one instruction compares.
pub(super) const LANES: usize = 4;
/// How many groups of lanes are kept before they are sifted.
const BATCH: usize = 256;

/// Says whether a pair passes, where the [`rough`] tests cannot.
pub(crate) trait Judge {
    fn passes(&mut self, a: &Entry, b: &Entry) -> bool;

    /// The sector that an entry stands for, if exactly the points in it pass with it.
    fn sector(&self, _entry: &Entry) -> Option<&Sector> {
        None
    }
}

pub(super) struct Sieve<'a, J> {
    pub judge: J,
    pub origin: DVec2,
    pub tolerance: f32,
    /// The items of the pairs that have passed.
    pub passed: &'a mut Vec<[u32; 2]>,
    pub tests: usize,
}

/// Groups in which something met: the looker's place, the group's first place, and its lanes.
pub(super) struct Finds {
    groups: [[u32; 3]; BATCH],
}

impl Finds {
    pub fn new() -> Self {
        Self {
            groups: [[0; 3]; BATCH],
        }
    }

    /// Always writes, and counts it only if a lane is set, so there is no branch to mispredict.
    /// Returns whether the batch is full.
    #[inline(always)]
    pub fn note(&mut self, count: &mut usize, looker: usize, first: usize, lanes: u32) -> bool {
        self.groups[*count % BATCH] = [looker as u32, first as u32, lanes];
        *count += usize::from(lanes != 0);
        *count == BATCH
    }
}

/// How many bits are set in each number below 16.
pub(super) const LANES_IN: [usize; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// The lanes whose bits are set.
pub(super) fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl<J: Judge> Sieve<'_, J> {
    /// Tests the first `count` finds among a grid's members, and admits those that pass.
    #[inline(never)]
    pub fn sift(&mut self, lookers: &[Entry], grid: &Grid, finds: &mut Finds, count: usize) {
        // A vast member brings a wider tolerance with it.
        let tolerance = self.tolerance + grid.layout.largest * (2.0 * TOLERANCE) as f32;
        let (columns, mut tests) = (grid.columns(), 0);
        for [looker, first, lanes] in &mut finds.groups[..count] {
            let (a, first, mut met) = (&lookers[*looker as usize], *first as usize, *lanes);
            let member = |lane: usize| &grid.members[first + lane];
            if !a.wants.meets(grid.shared_layers) {
                met = each_lane(met)
                    .filter(|lane| a.concerns(member(*lane)))
                    .map(|lane| 1 << lane)
                    .sum();
            }
            let side = |side| columns.lanes(side, first);
            let (hit, miss) =
                rough::solids(a, [side(0), side(1), side(2), side(3), side(4)], tolerance);
            let mut passed = met & hit;
            for lane in each_lane(met & !(hit | miss)) {
                passed |= u32::from(self.judge.passes(a, member(lane))) << lane;
            }
            tests += LANES_IN[met as usize % 16];
            *lanes = passed;
        }
        self.tests += tests;
        self.admit(lookers, grid, finds, count);
    }

    /// Passes every lane of the first `count` finds. All four are written, and those that are not
    /// set are written over, so there is no branch to mispredict.
    pub fn admit(&mut self, lookers: &[Entry], grid: &Grid, finds: &Finds, count: usize) {
        let mut end = self.passed.len();
        self.passed.resize(end + count * LANES, [0; 2]);
        let passed = &mut self.passed[..];
        for &[looker, first, lanes] in &finds.groups[..count] {
            let (item, others) = (
                lookers[looker as usize].item,
                &grid.items[first as usize..][..LANES],
            );
            let (room, lanes) = (&mut passed[end..][..LANES], lanes as usize % 16);
            for (lane, other) in others.iter().enumerate() {
                room[LANES_IN[lanes & ((1 << lane) - 1)] % LANES] = [item, *other];
            }
            end += LANES_IN[lanes];
        }
        self.passed.truncate(end);
    }
}
