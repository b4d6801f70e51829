//! The bodies that never move, which are indexed once.

use super::handle::BodyHandle;
use crate::collision::body::{Body, Layers};
use crate::collision::overlaps::OverlapFinder;
use crate::collision::space::Space;
use crate::geometry::{DVec2, Shape};

#[derive(Clone, Debug, Default)]
pub(super) struct StillBodies {
    pub bodies: Vec<Body>,
    /// `None` marks a gap, where a body has been taken out. The index still lists it.
    pub handles: Vec<Option<BodyHandle>>,
    pub gaps: usize,
    /// The index, and the overlaps of still sensors with other still bodies.
    pub finder: OverlapFinder,
}

impl StillBodies {
    /// Leaves a gap, filled by a body that is on no layer and senses nothing.
    pub fn take(&mut self, index: usize) -> Body {
        self.handles[index] = None;
        self.gaps += 1;
        let filler = Body::new(Shape::dot(DVec2::ZERO)).on(Layers::NONE);
        std::mem::replace(&mut self.bodies[index], filler)
    }

    /// The index is out of date until [`reindex`](Self::reindex).
    pub fn push(&mut self, handle: BodyHandle, body: Body) {
        self.handles.push(Some(handle));
        self.bodies.push(body);
    }

    /// Closes the gaps, which changes the bodies' indices, and builds the index again.
    pub fn reindex(&mut self, space: Space) {
        let mut kept = self.handles.iter().map(Option::is_some);
        self.bodies.retain(|_| kept.next() == Some(true));
        self.handles.retain(Option::is_some);
        self.gaps = 0;
        self.finder.find(space, &self.bodies);
    }

    /// `None` for a gap.
    #[inline]
    pub fn get(&self, index: usize) -> Option<(BodyHandle, &Body)> {
        Some((self.handles[index]?, &self.bodies[index]))
    }
}
