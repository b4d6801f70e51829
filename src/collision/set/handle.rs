//! Handles, and the table that says where each one's body is kept.

/// Names a body in the [`BodySet`](super::BodySet) that gave it out, and in that set's clones. Once
/// the body is removed it is stale, and never comes to name another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyHandle {
    slot: u32,
    generation: u32,
}

/// The handle's body is not in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the body has been removed")]
#[non_exhaustive]
pub struct StaleHandle;

/// An index into one of the set's two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    Moving(u32),
    Still(u32),
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// Goes up each time that its body is removed.
    generation: u32,
    location: Option<Location>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct HandleTable {
    slots: Vec<Slot>,
    free_slots: Vec<u32>,
}

impl HandleTable {
    pub fn add(&mut self, location: Location) -> BodyHandle {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(Slot {
                generation: 0,
                location: None,
            });
            self.slots.len() as u32 - 1
        });
        let entry = &mut self.slots[slot as usize];
        entry.location = Some(location);
        BodyHandle {
            slot,
            generation: entry.generation,
        }
    }

    #[inline]
    pub fn locate(&self, handle: BodyHandle) -> Option<Location> {
        let slot = self.slots.get(handle.slot as usize)?;
        if slot.generation == handle.generation {
            slot.location
        } else {
            None
        }
    }

    /// The handle must not be stale.
    pub fn relocate(&mut self, handle: BodyHandle, location: Location) {
        self.slots[handle.slot as usize].location = Some(location);
    }

    /// The handle must not be stale.
    pub fn remove(&mut self, handle: BodyHandle) {
        let slot = &mut self.slots[handle.slot as usize];
        slot.location = None;
        // A slot that has run out of generations is never used again.
        if let Some(generation) = slot.generation.checked_add(1) {
            slot.generation = generation;
            self.free_slots.push(handle.slot);
        }
    }
}
