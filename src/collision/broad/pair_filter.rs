//! From bounds that met to the pairs that pass a test.

use super::approximate;
use super::entry::Entry;
use super::grid::Grid;
use super::members::{LANES, LaneMask, count_lanes, count_lanes_before, each_lane};
use crate::geometry::{DVec2, Sector, TOLERANCE};

/// How many groups of candidates are kept before they are tested.
const BATCH_SIZE: usize = 256;

/// Says whether a pair passes, where the [`approximate`] tests cannot.
pub(crate) trait ExactTest {
    fn passes(&self, a: &Entry, b: &Entry) -> bool;

    /// The sector that an entry stands for, if exactly the points in it pass with it.
    fn sector(&self, _entry: &Entry) -> Option<&Sector> {
        None
    }
}

/// Passes every pair that may hit.
pub(crate) struct PassAll;

impl ExactTest for PassAll {
    fn passes(&self, _: &Entry, _: &Entry) -> bool {
        true
    }
}

/// One entry, the seeker, paired with up to four neighbouring members of a grid.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidates {
    seeker: u32,
    first: u32,
    lanes: LaneMask,
}

pub(super) struct Batch {
    groups: [Candidates; BATCH_SIZE],
}

impl Batch {
    pub fn new() -> Self {
        Self {
            groups: [Candidates::default(); BATCH_SIZE],
        }
    }

    /// Always writes, and counts the group only if a lane is set, so there is no branch to
    /// mispredict. The caller keeps the count, where it stays in a register. Returns whether the
    /// batch is full.
    #[inline(always)]
    pub fn add(&mut self, count: &mut usize, seeker: usize, first: usize, lanes: LaneMask) -> bool {
        self.groups[*count % BATCH_SIZE] = Candidates {
            seeker: seeker as u32,
            first: first as u32,
            lanes,
        };
        *count += usize::from(lanes != 0);
        *count == BATCH_SIZE
    }

    /// The groups so far. The count starts again.
    #[inline(always)]
    pub fn take(&mut self, count: &mut usize) -> &mut [Candidates] {
        &mut self.groups[..std::mem::take(count)]
    }
}

pub(super) struct PairFilter<'a, T> {
    pub exact: T,
    pub origin: DVec2,
    pub tolerance: f32,
    /// The items of the pairs that have passed.
    pub passed: &'a mut Vec<[u32; 2]>,
    pub tests: usize,
}

impl<T: ExactTest> PairFilter<'_, T> {
    /// Tests the candidates, and accepts those that pass.
    #[inline(never)]
    pub fn test(&mut self, seekers: &[Entry], grid: &Grid, groups: &mut [Candidates]) {
        // A vast member brings a wider tolerance with it.
        let tolerance = self.tolerance + grid.layout.largest * (2.0 * TOLERANCE) as f32;
        let members = &grid.members;
        let columns = members.columns();
        let mut tests = 0;
        for group in groups.iter_mut() {
            let seeker = &seekers[group.seeker as usize];
            let first = group.first as usize;
            let lanes = members.concerned(first, group.lanes, seeker.layers, seeker.wants);
            let settled = approximate::solids(seeker, &columns.lanes(first), tolerance);
            let mut passed = lanes & settled.hits;
            for lane in each_lane(lanes & !settled.either()) {
                let passes = self.exact.passes(seeker, &members.entries[first + lane]);
                passed |= LaneMask::from(passes) << lane;
            }
            tests += count_lanes(lanes);
            group.lanes = passed;
        }
        self.tests += tests;
        self.accept(seekers, grid, groups);
    }

    /// Passes every candidate. All four lanes are written, and those that are not set are written
    /// over, so there is no branch to mispredict.
    pub fn accept(&mut self, seekers: &[Entry], grid: &Grid, groups: &[Candidates]) {
        let mut end = self.passed.len();
        self.passed.resize(end + groups.len() * LANES, [0; 2]);
        let passed = &mut self.passed[..];
        for group in groups {
            let item = seekers[group.seeker as usize].item;
            let others = &grid.members.items[group.first as usize..][..LANES];
            let room = &mut passed[end..][..LANES];
            for (lane, other) in others.iter().enumerate() {
                room[count_lanes_before(group.lanes, lane)] = [item, *other];
            }
            end += count_lanes(group.lanes);
        }
        self.passed.truncate(end);
    }
}
