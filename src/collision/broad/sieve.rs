//! From groups of lanes that met to the pairs that pass a test.

use super::Entry;
use crate::geometry::{DVec2, Sector};
use glam::{Vec2, Vec4};

/// How many bounds one instruction compares.
pub(super) const LANES: usize = 4;
/// How many groups of lanes are kept before they are sifted.
const BATCH: usize = 256;

/// Says which pairs pass.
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
        Self { groups: [[0; 3]; BATCH] }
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

impl<J: Judge> Sieve<'_, J> {
    /// Tests the first `count` finds. Each round takes one lane from every find, and keeps those
    /// that have more.
    #[inline(never)]
    pub fn sift(&mut self, lookers: &[Entry], members: &[Entry], finds: &mut Finds, count: usize) {
        let mut groups = &mut finds.groups[..count];
        let pair = |&[looker, first, lanes]: &[u32; 3]| {
            (&lookers[looker as usize], &members[(first + lanes.trailing_zeros()) as usize])
        };
        while !groups.is_empty() {
            // The answers are gathered as bits, so that no branch or address waits for one.
            for groups in groups.chunks(u64::BITS as usize) {
                let (mut passed, mut tests) = (0_u64, 0);
                for (a, b) in groups.iter().rev().map(pair) {
                    passed <<= 1;
                    if a.concerns(b) {
                        passed |= u64::from(self.judge.passes(a, b));
                        tests += 1;
                    }
                }
                self.tests += tests;
                self.passed.extend((0..passed.count_ones()).map(|_| {
                    let (a, b) = pair(&groups[passed.trailing_zeros() as usize]);
                    passed &= passed - 1;
                    [a.item, b.item]
                }));
            }
            let mut kept = 0;
            for index in 0..groups.len() {
                let [looker, first, lanes] = groups[index];
                groups[kept] = [looker, first, lanes & (lanes - 1)];
                kept += usize::from(lanes & (lanes - 1) != 0);
            }
            groups = &mut groups[..kept];
        }
    }

    /// Passes every lane of the first `count` finds of one looker, untested.
    pub fn admit(&mut self, looker: &Entry, members: &[Entry], finds: &Finds, count: usize) {
        let (mut items, mut found) = ([0; BATCH * LANES], 0);
        for &[_, first, lanes] in &finds.groups[..count] {
            for (lane, member) in members[first as usize..].iter().take(LANES).enumerate() {
                items[found % (BATCH * LANES)] = member.item;
                found += (lanes as usize >> lane) & 1;
            }
        }
        self.passed.extend(items[..found].iter().map(|item| [looker.item, *item]));
    }
}

/// A sector in the index's own `f32` offsets, to settle four points at a time as
/// [`Entry::surely_hits`] settles solids. The formula is that of `Wedge::holds`.
pub(super) struct RoughWedge {
    apex: Vec2,
    axis: Vec2,
    /// The cosine and sine of half the field of view.
    half: Vec2,
    doubt: f32,
    /// The squares of the range, less and plus the doubt.
    range: [f32; 2],
}

impl RoughWedge {
    pub fn new(sector: &Sector, origin: DVec2, tolerance: f32) -> Self {
        let (apex, range) = ((sector.apex() - origin).as_vec2(), sector.range() as f32);
        let (axis, half) =
            (sector.facing().direction().as_vec2(), (sector.fov() * 0.5).direction().as_vec2());
        let doubt = (apex.abs().max_element() + range) / 262_144.0 + tolerance;
        Self {
            apex,
            axis,
            half,
            doubt,
            range: [range - doubt, range + doubt].map(|range| range * range.abs()),
        }
    }

    /// A bit for each point that is surely inside, and one for each that is surely outside.
    #[inline(always)]
    pub fn sort(&self, xs: Vec4, ys: Vec4) -> (u32, u32) {
        let (x, y) = (xs - self.apex.x, ys - self.apex.y);
        let (along, aside, squared) =
            (x * self.axis.x + y * self.axis.y, (y * self.axis.x - x * self.axis.y).abs(), x * x + y * y);
        let beyond = aside * self.half.x - along * self.half.y;
        let inside = squared.cmplt(Vec4::splat(self.range[0])) & beyond.cmplt(Vec4::splat(-self.doubt));
        let outside = squared.cmpgt(Vec4::splat(self.range[1])) | beyond.cmpgt(Vec4::splat(self.doubt));
        (inside.bitmask(), outside.bitmask())
    }
}
