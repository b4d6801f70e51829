//! The bodies that a step has to look at, and an index of them for queries between steps.

use super::handle::BodyHandle;
use crate::collision::body::Body;
use crate::collision::broad::Index;
use crate::collision::overlaps::sensing_proxy;
use crate::collision::space::Space;
use std::sync::OnceLock;

/// Up to this many, a query looks at each one sooner than index them.
const FEW: usize = 64;

#[derive(Debug, Default)]
pub(super) struct MovingBodies {
    pub bodies: Vec<Body>,
    pub handles: Vec<BodyHandle>,
    /// Made by the first query that needs it, so that a step pays nothing for it.
    snapshot: OnceLock<Snapshot>,
    /// The bodies that have been added or changed since, in order.
    pub changed: Vec<BodyHandle>,
}

/// Where the moving bodies stood at one moment.
#[derive(Debug)]
pub(super) struct Snapshot {
    pub index: Index,
    /// The handle of each of the index's items.
    pub handles: Vec<BodyHandle>,
}

impl Clone for MovingBodies {
    fn clone(&self) -> Self {
        Self {
            bodies: self.bodies.clone(),
            handles: self.handles.clone(),
            ..Self::default()
        }
    }
}

impl MovingBodies {
    pub fn push(&mut self, handle: BodyHandle, body: Body) {
        self.handles.push(handle);
        self.bodies.push(body);
        self.note_change(handle);
    }

    #[inline]
    pub fn get(&self, index: usize) -> (BodyHandle, &Body) {
        (self.handles[index], &self.bodies[index])
    }

    /// The last body takes its index.
    pub fn swap_remove(&mut self, index: usize) -> Body {
        self.handles.swap_remove(index);
        self.bodies.swap_remove(index)
    }

    /// `None` if there are too few to need one.
    #[inline]
    pub fn snapshot(&self, space: Space) -> Option<&Snapshot> {
        if self.bodies.len() <= FEW {
            return None;
        }
        Some(self.snapshot.get_or_init(|| {
            let mut index = Index::default();
            index.rebuild(space, &self.bodies, sensing_proxy);
            Snapshot {
                index,
                handles: self.handles.clone(),
            }
        }))
    }

    pub fn note_change(&mut self, handle: BodyHandle) {
        if self.snapshot.get().is_none() {
            return;
        }
        if let Err(index) = self.changed.binary_search(&handle) {
            self.changed.insert(index, handle);
        }
        // Every query looks at all that have changed, and a new snapshot looks at every body once.
        // For changes and queries in turn, the two costs balance near the square root.
        if self.changed.len() > FEW + self.bodies.len().isqrt() {
            self.drop_snapshot();
        }
    }

    pub fn drop_snapshot(&mut self) {
        self.snapshot.take();
        self.changed.clear();
    }
}
