//! The step for a caller who keeps the bodies, in a slice.

use super::body::Body;
use super::events::{Event, EventLog};
use super::overlaps::OverlapFinder;
use super::space::Space;
use super::step::{Solver, StepBodies, Strike};
use crate::geometry::{DVec2, ShapeError};

/// Two bodies that overlap, at least one of which senses the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Overlap([u32; 2]);

impl Overlap {
    /// Their indices in the slice of bodies, the lower first.
    #[inline]
    pub fn bodies(&self) -> (usize, usize) {
        let [a, b] = self.0;
        (a.min(b) as usize, a.max(b) as usize)
    }
}

/// One collision pass over a slice of bodies, to be kept from tick to tick. It reuses its memory,
/// so once warm it allocates nothing. The same bodies in the same order always give the same
/// results.
///
/// It indexes every body in every step. Where most of them never move, a
/// [`BodySet`](super::BodySet) is far quicker.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    space: Space,
    solver: Solver,
    finder: OverlapFinder,
    overlaps: Vec<Overlap>,
    log: EventLog,
}

impl Pass {
    /// A pass over open space.
    pub fn new() -> Self {
        Self::default()
    }

    /// A pass over a world from the origin to `size`, whose opposite edges are joined. What
    /// straddles an edge is hit on both sides, and what leaves comes back on the other.
    pub fn wrapping(size: DVec2) -> Result<Self, ShapeError> {
        Ok(Self {
            space: Space::wrapping(size)?,
            ..Self::default()
        })
    }

    /// Moves every body for `seconds`, resolving impacts in the order that they happen, then finds
    /// the overlaps and the events.
    ///
    /// Solids that start overlapping are first pushed apart, though never through a third. Sectors
    /// and outlines have no impacts, and are only pushed apart.
    pub fn step(&mut self, bodies: &mut [Body], seconds: f64) {
        self.advance(bodies, seconds);
        self.sense(bodies);
        if bodies.iter().any(|body| body.tag().is_some()) {
            let struck = self.solver.strikes().iter().map(Strike::bodies);
            for (a, b) in struck.chain(self.overlaps.iter().map(Overlap::bodies)) {
                self.log.note_hit(&bodies[a], &bodies[b]);
            }
        }
        self.log.end_step();
    }

    /// Only the first stage of [`step`](Self::step): moves the bodies.
    pub(crate) fn advance(&mut self, bodies: &mut [Body], seconds: f64) {
        let mut bodies = StepBodies::all_moving(self.space, bodies);
        self.solver.advance(&mut bodies, seconds);
    }

    /// Only the middle stage of [`step`](Self::step): finds the overlaps, and moves nothing.
    pub fn sense(&mut self, bodies: &[Body]) -> &[Overlap] {
        self.finder.find(self.space, bodies);
        self.overlaps.clear();
        self.overlaps
            .extend(self.finder.pairs.iter().copied().map(Overlap));
        &self.overlaps
    }

    /// The last step's impacts, in the order that they happened.
    pub fn strikes(&self) -> &[Strike] {
        self.solver.strikes()
    }

    /// The sensed pairs that overlap now.
    pub fn overlaps(&self) -> &[Overlap] {
        &self.overlaps
    }

    /// What began and ended in the last step.
    pub fn events(&self) -> &[Event] {
        self.log.events()
    }

    /// How many exact tests and sweeps the last step made.
    pub fn tests(&self) -> usize {
        self.solver.tests() + self.finder.tests
    }

    /// The corner of one cell of the finest grid, and the cells' width.
    pub(crate) fn finest_cell(&self) -> Option<(DVec2, f64)> {
        self.finder.index.finest_cell()
    }
}
