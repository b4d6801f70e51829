//! The pass: move, then find what overlaps, then say what began and ended.

use super::motion::Mover;
use super::overlaps::Finder;
use super::{Body, Overlap, Space, Strike, Tag};
use crate::geometry::{DVec2, Rect, ShapeError};

/// A change between two [tagged](Body::tagged) bodies, the lower tag first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// They struck or overlapped in this step, and had not in the one before.
    Began(Tag, Tag),
    /// They did in the step before, and do not now. One of them may be gone.
    Ended(Tag, Tag),
}

/// One collision pass, to be kept from tick to tick. It reuses its memory, so once warm it
/// allocates nothing. The same bodies in the same order always give the same results.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    space: Space,
    mover: Mover,
    finder: Finder,
    touching: Vec<(Tag, Tag)>,
    touched: Vec<(Tag, Tag)>,
    events: Vec<Event>,
}

impl Pass {
    /// A pass over open space.
    pub fn new() -> Self {
        Self::default()
    }

    /// A pass over a world from the origin to `size`, whose opposite edges are joined. What
    /// straddles an edge is hit on both sides, and what leaves comes back on the other.
    pub fn wrapping(size: DVec2) -> Result<Self, ShapeError> {
        if Rect::new(DVec2::ZERO, size)?.size().min_element() > 0.0 {
            Ok(Self::over(Space::Wrapping(size)))
        } else {
            Err(ShapeError::NotPositive)
        }
    }

    pub(crate) fn over(space: Space) -> Self {
        Self {
            space,
            ..Self::default()
        }
    }

    /// Moves every body for `seconds`, resolving impacts in the order that they happen, then finds
    /// the overlaps and the events.
    ///
    /// Solids that start overlapping are first pushed apart, though never through a third. Impacts
    /// need one of the two to be a point, circle or rect; other solids are only pushed apart.
    pub fn step(&mut self, bodies: &mut [Body], seconds: f64) {
        self.advance(bodies, seconds);
        self.settle(bodies);
    }

    /// The first half of a step. Before the second, what rides on a body can be put in place.
    pub(crate) fn advance(&mut self, bodies: &mut [Body], seconds: f64) {
        self.mover.advance(self.space, bodies, seconds);
    }

    /// The second half of a step. More bodies may have been added at the end.
    pub(crate) fn settle(&mut self, bodies: &[Body]) {
        self.sense(bodies);
        self.note_events(bodies);
    }

    /// Only the middle stage of [`step`](Self::step): finds the overlaps, and moves nothing.
    pub fn sense(&mut self, bodies: &[Body]) -> &[Overlap] {
        self.finder.find(self.space, bodies);
        &self.finder.overlaps
    }

    /// The last step's impacts, in the order that they happened.
    pub fn strikes(&self) -> &[Strike] {
        &self.mover.strikes
    }

    /// The sensed pairs that overlap now.
    pub fn overlaps(&self) -> &[Overlap] {
        &self.finder.overlaps
    }

    /// What began and ended in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many exact tests and sweeps the last step made.
    pub fn tests(&self) -> usize {
        self.mover.tests + self.finder.tests
    }

    /// The corner of one cell of the finest grid, and the cells' width.
    pub(crate) fn finest_cell(&self) -> Option<(DVec2, f64)> {
        self.finder.index.finest_cell()
    }

    /// A copy that gives the same results from here on, without the working memory.
    pub(crate) fn lean_copy(&self) -> Self {
        Self {
            touching: self.touching.clone(),
            ..Self::over(self.space)
        }
    }

    fn note_events(&mut self, bodies: &[Body]) {
        std::mem::swap(&mut self.touching, &mut self.touched);
        self.touching.clear();
        if bodies.iter().any(|body| body.tag.is_some()) {
            let struck = self.mover.strikes.iter().map(Strike::bodies);
            let pairs = struck.chain(self.finder.overlaps.iter().map(Overlap::bodies));
            let tags = pairs.filter_map(|(a, b)| bodies[a].tag.zip(bodies[b].tag));
            self.touching
                .extend(tags.map(|(a, b)| (a.min(b), a.max(b))));
            self.touching.sort_unstable();
            self.touching.dedup();
        }
        let (now, before) = (&self.touching, &self.touched);
        self.events.clear();
        self.events.extend(
            before
                .iter()
                .filter(|pair| now.binary_search(pair).is_err())
                .map(|&(a, b)| Event::Ended(a, b)),
        );
        self.events.extend(
            now.iter()
                .filter(|pair| before.binary_search(pair).is_err())
                .map(|&(a, b)| Event::Began(a, b)),
        );
    }
}
