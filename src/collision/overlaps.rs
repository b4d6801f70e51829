//! Finding everything that overlaps: the broad phase, the layer masks, then the exact test.

use super::body::Body;
use super::broad::{Entry, ExactTest, Index, PassAll, Proxy};
use super::space::{Space, hit_bounds};
use crate::geometry::{Rounded, Sector, Shape, hits};

/// An index of some bodies, and the sensed pairs among them that overlap.
#[derive(Clone, Debug, Default)]
pub(super) struct OverlapFinder {
    pub index: Index,
    /// Indices of bodies, either way round.
    pub pairs: Vec<[u32; 2]>,
    pub tests: usize,
}

impl OverlapFinder {
    pub fn find(&mut self, space: Space, bodies: &[Body]) {
        self.index.rebuild(space, bodies, sensing_proxy);
        if space == Space::Open {
            self.tests = self.index.pairs(&mut self.pairs, BodiesHit { bodies });
            return;
        }
        self.index.pairs(&mut self.pairs, PassAll);
        self.tests = self.pairs.len();
        self.pairs
            .retain(|&[a, b]| space.hits(&bodies[a as usize].shape, &bodies[b as usize].shape));
    }
}

/// A body where it stands, wanting what it senses.
#[inline]
pub(super) fn sensing_proxy(body: &Body) -> Proxy {
    match Rounded::of(&body.shape) {
        Some(rounded) => Proxy {
            bounds: rounded.bounds(),
            radius: rounded.radius,
            layers: body.layers(),
            wants: body.senses(),
        },
        None => Proxy::area(hit_bounds(&body.shape), body.layers(), body.senses()),
    }
}

/// Runs the exact test on the bodies behind two entries.
struct BodiesHit<'a> {
    bodies: &'a [Body],
}

impl BodiesHit<'_> {
    fn shape(&self, entry: &Entry) -> &Shape {
        &self.bodies[entry.item as usize].shape
    }
}

impl ExactTest for BodiesHit<'_> {
    #[inline(never)]
    fn passes(&self, a: &Entry, b: &Entry) -> bool {
        hits(self.shape(a), self.shape(b))
    }

    fn sector(&self, entry: &Entry) -> Option<&Sector> {
        match self.shape(entry) {
            Shape::Sector(sector) => Some(sector),
            _ => None,
        }
    }
}
