//! Finding everything that overlaps: the broad phase, the layer masks, then the exact test.

use super::broad::{Entry, Judge};
use super::{Body, Claim, Index, Space};
use crate::geometry::{Rect, Rounded, Sector, Shape, hits, slack};

/// Two bodies that overlap, at least one of which senses the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Overlap([u32; 2]);

impl Overlap {
    /// Their places in the slice of bodies, the lower first.
    #[inline]
    pub fn bodies(&self) -> (usize, usize) {
        let [a, b] = self.0;
        (a.min(b) as usize, a.max(b) as usize)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Finder {
    pub index: Index,
    pairs: Vec<[u32; 2]>,
    pub overlaps: Vec<Overlap>,
    pub tests: usize,
}

/// A shape's bounds. A sector hits what merely touches it, so it gets room for the tolerance of
/// whatever that may be, out to coordinates of 4e9.
#[inline(never)]
pub(super) fn reach(shape: &Shape) -> Rect {
    let bounds = shape.bounds();
    if let Shape::Sector(_) = shape {
        bounds.grown(slack(shape.size(), 1e9) * 4.0)
    } else {
        bounds
    }
}

impl Finder {
    pub fn find(&mut self, space: Space, bodies: &[Body]) {
        self.index
            .rebuild(space, bodies, |body| match Rounded::of(&body.shape) {
                Some(rounded) => Claim {
                    bounds: rounded.bounds(),
                    radius: rounded.radius,
                    layers: body.layers,
                    wants: body.senses,
                },
                None => Claim::area(reach(&body.shape), body.layers, body.senses),
            });
        let shape = |body: u32| &bodies[body as usize].shape;
        if space == Space::Open {
            self.tests = self.index.pairs(&mut self.pairs, Exact(bodies));
        } else {
            self.index.sorted_pairs(&mut self.pairs);
            self.tests = self.pairs.len();
            self.pairs
                .retain(|&[a, b]| space.hitting_copy(shape(a), shape(b)).is_some());
        }
        self.overlaps.clear();
        self.overlaps
            .extend(self.pairs.iter().copied().map(Overlap));
    }
}

/// Runs the exact test on the bodies behind two entries.
struct Exact<'a>(&'a [Body]);

impl Judge for Exact<'_> {
    #[inline(never)]
    fn passes(&mut self, a: &Entry, b: &Entry) -> bool {
        hits(
            &self.0[a.item as usize].shape,
            &self.0[b.item as usize].shape,
        )
    }

    fn sector(&self, entry: &Entry) -> Option<&Sector> {
        if let Shape::Sector(sector) = &self.0[entry.item as usize].shape {
            Some(sector)
        } else {
            None
        }
    }
}
