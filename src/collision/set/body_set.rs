//! Adding, finding, changing and removing bodies.

use super::error::{SetError, finite};
use super::handle::{BodyHandle, HandleTable, Location};
use super::moving::MovingBodies;
use super::report::StepReport;
use super::still::StillBodies;
use crate::collision::body::Body;
use crate::collision::overlaps::OverlapFinder;
use crate::collision::space::Space;
use crate::collision::step::Solver;
use crate::geometry::{DVec2, ShapeError};
use std::sync::Arc;

/// Bodies that last from tick to tick, each known by a [`BodyHandle`].
///
/// A body is *still* if it has no velocity and nothing can push it: a wall, or a fixed sensor.
/// The first step indexes those, so the cost of later steps follows the other bodies. Once warm, a
/// step allocates nothing.
///
/// A clone is a checkpoint. It shares the indexed bodies until either set changes one, and the
/// same calls give the same results on both, and on every run.
///
/// Queries see each change at once, with no step between.
#[derive(Clone, Debug, Default)]
pub struct BodySet {
    pub(super) space: Space,
    pub(super) table: HandleTable,
    pub(super) still: Arc<StillBodies>,
    /// A still body also waits here, from when it is added or changed until it is worth indexing.
    pub(super) moving: MovingBodies,
    /// How many steps those have waited, all added up.
    pub(super) steps_waited: usize,
    pub(super) report: StepReport,
    pub(super) scratch: Scratch,
}

/// A step's working memory, which a clone leaves behind.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub solver: Solver,
    pub finder: OverlapFinder,
    pub nearby: Vec<u32>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl BodySet {
    /// An empty set in open space.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty set in a world from the origin to `size`, whose opposite edges are joined. What
    /// straddles an edge is hit on both sides, and what leaves comes back on the other. Steps and
    /// queries reach up to four laps.
    pub fn wrapping(size: DVec2) -> Result<Self, ShapeError> {
        Ok(Self::in_space(Space::wrapping(size)?))
    }

    pub(crate) fn in_space(space: Space) -> Self {
        Self {
            space,
            ..Self::default()
        }
    }

    /// How many bodies it holds.
    pub fn len(&self) -> usize {
        self.moving.bodies.len() + self.still.bodies.len() - self.still.gaps
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a body.
    pub fn insert(&mut self, body: Body) -> BodyHandle {
        let location = Location::Moving(self.moving.bodies.len() as u32);
        let handle = self.table.add(location);
        self.moving.push(handle, body);
        handle
    }

    /// Takes a body out, unless the handle is stale.
    pub fn remove(&mut self, handle: BodyHandle) -> Option<Body> {
        let body = match self.table.locate(handle)? {
            Location::Moving(index) => self.take_moving(index as usize),
            Location::Still(index) => Arc::make_mut(&mut self.still).take(index as usize),
        };
        self.table.remove(handle);
        Some(body)
    }

    /// A body, unless the handle is stale.
    #[inline]
    pub fn get(&self, handle: BodyHandle) -> Option<&Body> {
        Some(match self.table.locate(handle)? {
            Location::Moving(index) => &self.moving.bodies[index as usize],
            Location::Still(index) => &self.still.bodies[index as usize],
        })
    }

    /// A body to change in any way, unless the handle is stale. A still body has to be indexed
    /// again afterwards, so use [`get`](Self::get) only to look.
    pub fn get_mut(&mut self, handle: BodyHandle) -> Option<&mut Body> {
        let index = match self.table.locate(handle)? {
            Location::Moving(index) => index as usize,
            Location::Still(index) => self.wake(handle, index as usize),
        };
        self.moving.note_change(handle);
        Some(&mut self.moving.bodies[index])
    }

    /// Moves a body by `offset`. It meets nothing on the way.
    pub fn translate(&mut self, handle: BodyHandle, offset: DVec2) -> Result<(), SetError> {
        let offset = finite(offset)?;
        let body = self.get_mut(handle).ok_or(SetError::StaleHandle)?;
        body.shape.translate(offset);
        Ok(())
    }

    /// Sets a body's velocity, in units a second.
    pub fn set_velocity(&mut self, handle: BodyHandle, velocity: DVec2) -> Result<(), SetError> {
        let velocity = finite(velocity)?;
        let index = match self.table.locate(handle).ok_or(SetError::StaleHandle)? {
            Location::Moving(index) => index as usize,
            Location::Still(_) if velocity == DVec2::ZERO => return Ok(()),
            Location::Still(index) => self.wake(handle, index as usize),
        };
        self.moving.bodies[index].velocity = velocity;
        Ok(())
    }

    /// Every body, in an order that is the same on every run.
    pub fn iter(&self) -> impl Iterator<Item = (BodyHandle, &Body)> {
        let still = (0..self.still.bodies.len()).filter_map(|index| self.still.get(index));
        let moving = self.moving.handles.iter().copied().zip(&self.moving.bodies);
        still.chain(moving)
    }

    /// Takes a body from the still ones to the moving ones, and returns its index there.
    fn wake(&mut self, handle: BodyHandle, still_index: usize) -> usize {
        let body = Arc::make_mut(&mut self.still).take(still_index);
        let index = self.moving.bodies.len();
        self.table.relocate(handle, Location::Moving(index as u32));
        self.moving.push(handle, body);
        index
    }

    fn take_moving(&mut self, index: usize) -> Body {
        let body = self.moving.swap_remove(index);
        if let Some(&last) = self.moving.handles.get(index) {
            self.table.relocate(last, Location::Moving(index as u32));
        }
        body
    }

    /// Indexes every still body now, without waiting for a step.
    pub(crate) fn index_still_bodies(&mut self) {
        let mut index = 0;
        while index < self.moving.bodies.len() {
            if self.moving.bodies[index].is_still() {
                let handle = self.moving.handles[index];
                let mut body = self.take_moving(index);
                self.space.wrap_shape(&mut body.shape);
                Arc::make_mut(&mut self.still).push(handle, body);
            } else {
                index += 1;
            }
        }
        let still = Arc::make_mut(&mut self.still);
        still.reindex(self.space);
        for (index, &handle) in (0..).zip(still.handles.iter().flatten()) {
            self.table.relocate(handle, Location::Still(index));
        }
        self.moving.drop_snapshot();
        self.steps_waited = 0;
    }
}
