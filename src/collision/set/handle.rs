//! Handles, and the table that says where each one's body is kept.

use std::sync::Arc;

/// Clones of a table share its pages, so a change after a checkpoint copies only this many slots.
const PAGE_SLOTS: usize = 256;

/// Names a body in the [`BodySet`](super::BodySet) that gave it out, and in clones made of that
/// afterwards. Once the body is removed it is stale there for good. In any other set, an earlier
/// clone included, it may name some other body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyHandle {
    slot: u32,
    generation: u32,
}

/// An index into one of the set's two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    Moving(u32),
    Still(u32),
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// Goes up each time that its body is removed.
    generation: u32,
    location: Option<Location>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct HandleTable {
    pages: Vec<Arc<[Slot; PAGE_SLOTS]>>,
    slots_used: u32,
    free_slots: Vec<u32>,
}

impl HandleTable {
    pub fn add(&mut self, location: Location) -> BodyHandle {
        let slot = self.free_slots.pop().unwrap_or_else(|| self.new_slot());
        let entry = self.slot_mut(slot);
        entry.location = Some(location);
        BodyHandle {
            slot,
            generation: entry.generation,
        }
    }

    #[inline]
    pub fn locate(&self, handle: BodyHandle) -> Option<Location> {
        let index = handle.slot as usize;
        let slot = &self.pages.get(index / PAGE_SLOTS)?[index % PAGE_SLOTS];
        if slot.generation == handle.generation {
            slot.location
        } else {
            None
        }
    }

    /// The handle must not be stale.
    pub fn relocate(&mut self, handle: BodyHandle, location: Location) {
        self.slot_mut(handle.slot).location = Some(location);
    }

    /// The handle must not be stale.
    pub fn remove(&mut self, handle: BodyHandle) {
        let slot = self.slot_mut(handle.slot);
        slot.location = None;
        // A slot that has run out of generations is never used again.
        if let Some(generation) = slot.generation.checked_add(1) {
            slot.generation = generation;
            self.free_slots.push(handle.slot);
        }
    }

    fn new_slot(&mut self) -> u32 {
        if self.slots_used as usize == self.pages.len() * PAGE_SLOTS {
            self.pages.push(Arc::new([Slot::default(); PAGE_SLOTS]));
        }
        self.slots_used += 1;
        self.slots_used - 1
    }

    fn slot_mut(&mut self, slot: u32) -> &mut Slot {
        let index = slot as usize;
        &mut Arc::make_mut(&mut self.pages[index / PAGE_SLOTS])[index % PAGE_SLOTS]
    }
}
