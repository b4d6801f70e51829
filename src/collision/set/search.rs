//! Finding the bodies in an area, on which every query is built, and those that overlap a shape.

use super::body_set::BodySet;
use super::filter::Filter;
use super::handle::BodyHandle;
use crate::collision::body::Body;
use crate::collision::space::{Space, hit_bounds};
use crate::geometry::{Rect, Shape};

impl BodySet {
    /// The bodies that `shape` [hits](crate::geometry::hits), in order of their handles.
    pub fn overlapping(&self, shape: &Shape, filter: impl Into<Filter>) -> Vec<BodyHandle> {
        let mut found = Vec::new();
        self.near(&hit_bounds(shape), filter, |handle, body| {
            if self.space.hits(shape, &body.shape) {
                found.push(handle);
            }
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Whether [`overlapping`](Self::overlapping) would find any.
    pub fn overlaps_any(&self, shape: &Shape, filter: impl Into<Filter>) -> bool {
        let mut found = false;
        self.near(&hit_bounds(shape), filter, |_, body| {
            found = found || self.space.hits(shape, &body.shape);
        });
        found
    }

    /// Visits the bodies whose bounds meet `area`, or nearly do, in no set order. In wrapping space
    /// it may visit one several times.
    #[inline]
    pub(crate) fn near<'a>(
        &'a self,
        area: &Rect,
        filter: impl Into<Filter>,
        mut visit: impl FnMut(BodyHandle, &'a Body),
    ) {
        let filter = filter.into();
        self.still.finder.index.query(area, filter.layers, |item| {
            if let Some((handle, body)) = self.still.get(item)
                && filter.admits(handle, body)
            {
                visit(handle, body);
            }
        });
        if !self.moving.bodies.is_empty() {
            self.moving_near(area, filter, &mut visit);
        }
    }

    /// Visits the shape of each body that is [`near`](Self::near), once. In wrapping space that is
    /// once for each copy of it.
    #[inline]
    pub(super) fn near_copies(
        &self,
        area: &Rect,
        filter: Filter,
        mut visit: impl FnMut(BodyHandle, &Shape),
    ) {
        if self.space == Space::Open {
            self.near(area, filter, |handle, body| visit(handle, &body.shape));
            return;
        }
        let mut found = Vec::new();
        self.near(area, filter, |handle, body| {
            found.push((handle, &body.shape));
        });
        found.sort_unstable_by_key(|(handle, _)| *handle);
        found.dedup_by_key(|(handle, _)| *handle);
        for (handle, shape) in found {
            for shift in self.space.shifts(*area, shape.bounds()) {
                visit(handle, &shape.moved(shift));
            }
        }
    }

    fn moving_near<'a>(
        &'a self,
        area: &Rect,
        filter: Filter,
        visit: &mut impl FnMut(BodyHandle, &'a Body),
    ) {
        let mut offer = |handle, body: &'a Body| {
            if filter.admits(handle, body) && self.bounds_meet(area, body) {
                visit(handle, body);
            }
        };
        let Some(snapshot) = self.moving.snapshot(self.space) else {
            for (&handle, body) in self.moving.handles.iter().zip(&self.moving.bodies) {
                offer(handle, body);
            }
            return;
        };
        let changed = &self.moving.changed;
        snapshot.index.query(area, filter.layers, |item| {
            let handle = snapshot.handles[item];
            if changed.binary_search(&handle).is_err()
                && let Some(body) = self.get(handle)
            {
                offer(handle, body);
            }
        });
        for &handle in changed {
            if let Some(body) = self.get(handle) {
                offer(handle, body);
            }
        }
    }

    fn bounds_meet(&self, area: &Rect, body: &Body) -> bool {
        let bounds = hit_bounds(&body.shape);
        match self.space {
            Space::Open => area.meets(&bounds),
            Space::Wrapping(_) => self.space.shifts(*area, bounds).next().is_some(),
        }
    }

    /// A length at which a search is likely to find a few bodies, in world units.
    pub(super) fn search_stride(&self) -> f64 {
        let moving = self.moving.snapshot(self.space);
        let moving_cell = moving.and_then(|snapshot| snapshot.index.cell_width());
        let still_cell = self.still.finder.index.cell_width();
        // With no cells there are so few bodies that one search may as well take them all.
        let cell = moving_cell.unwrap_or(f64::INFINITY);
        cell.min(still_cell.unwrap_or(f64::INFINITY))
    }
}
