//! The cameras as the player has set them, and what the rails and the budget allow.

use super::advice::Advice;
use crate::collision::Tag;
use crate::drag::{Drag, Draggable, Edit, Snap};
use crate::geometry::DVec2;
use crate::level::{Camera, Faces, Level, Purchase, cost_of};
use crate::scene::{HashState, StateHasher};
use std::sync::Arc;

/// Cameras are not in the world, so their tags come after any that it could have.
const FIRST_TAG: u32 = 1 << 23;
/// From a camera to its price tag, in world units.
pub(super) const TAG_DISTANCE: f64 = 1.6;

#[derive(Clone)]
pub(super) struct Cameras {
    level: Arc<Level>,
    /// In the level's order.
    pub all: Vec<Camera>,
    pub advice: Advice,
}

pub(super) fn tag_of(index: usize) -> Tag {
    Tag(FIRST_TAG + index as u32)
}

fn index_of(tag: Tag) -> Option<usize> {
    Some(tag.0.checked_sub(FIRST_TAG)? as usize)
}

/// Behind the camera, clear of its beam and of its dial.
pub(super) fn price_tag_place(camera: &Camera) -> DVec2 {
    let behind = -camera.lens.facing.direction();
    // A tag is wider than it is tall.
    let mut distance = TAG_DISTANCE - 0.4 * behind.y.abs();
    if camera.lens.sweeps() {
        distance += 0.6;
    }
    camera.at + behind * distance
}

impl Cameras {
    pub fn new(level: Arc<Level>) -> Self {
        let faces = Faces::of(&level);
        let mut all = level.cameras.clone();
        for camera in &mut all {
            if let Some(rail) = camera.mount {
                camera.at = faces.camera_place(rail.nearest(camera.at));
            }
        }
        Self {
            level,
            all,
            advice: Advice::default(),
        }
    }

    /// `None` if there is no budget.
    pub fn money_left(&self) -> Option<u64> {
        let budget = u64::from(self.level.budget);
        (budget > 0).then(|| budget.saturating_sub(cost_of(&self.all)))
    }

    /// Only a file that starts over its budget makes this false.
    pub fn are_allowed(&self) -> bool {
        self.level.allows(&self.all)
    }

    pub fn can_afford(&self, cost: u64) -> bool {
        self.money_left().is_none_or(|left| cost <= left)
    }

    /// Buys a camera if the money is there, or sells it back for what it cost.
    pub fn trade(&mut self, index: usize) -> Edit {
        let mut camera = self.all[index];
        if camera.pricing.is_for_sale() {
            if !self.can_afford(camera.pricing.cost_at(camera.lens.range)) {
                return Edit::Unchanged;
            }
            camera.pricing.purchase = Purchase::Bought;
        } else {
            camera.pricing.purchase = Purchase::ForSale;
        }
        self.replace(index, camera)
    }

    /// Sets a camera as near to `wanted` as its rail and the budget allow.
    pub fn adjust(&mut self, index: usize, wanted: Camera) -> Edit {
        let now = self.all[index];
        let mut wanted = self.advice.pull_if_nearing(index, &now, wanted);
        wanted.at = match now.mount {
            Some(rail) if wanted.at != now.at => {
                Faces::of(&self.level).camera_place(rail.nearest(wanted.at))
            }
            _ => now.at,
        };
        if wanted.lens.range != now.lens.range {
            let shortest = self.level.cameras[index].shortest_range();
            wanted.lens.range = wanted
                .lens
                .range
                .min(self.longest_range(&now))
                .max(shortest);
        }
        self.replace(index, wanted)
    }

    /// That the money would pay for. No beam need be longer than the floor.
    fn longest_range(&self, camera: &Camera) -> f64 {
        let across_floor = self.level.size.length();
        let Some(left) = self.money_left() else {
            return across_floor;
        };
        let for_range = (left + camera.cost()).saturating_sub(camera.pricing.price.into());
        let affordable = for_range as f64 / f64::from(camera.pricing.range_price.max(1));
        affordable.min(across_floor)
    }

    fn replace(&mut self, index: usize, camera: Camera) -> Edit {
        if self.all[index] == camera {
            return Edit::Unchanged;
        }
        self.all[index] = camera;
        Edit::Changed
    }
}

impl Draggable for Cameras {
    type Snapshot = Camera;

    fn snapshot(&self, owner: Tag) -> Option<Camera> {
        self.all.get(index_of(owner)?).copied()
    }

    fn restore(&mut self, owner: Tag, camera: Camera) {
        if let Some(index) = index_of(owner) {
            self.all[index] = camera;
        }
    }

    fn drag(&mut self, start: &Camera, drag: &Drag) -> Edit {
        let Some(index) = index_of(drag.grip.owner) else {
            return Edit::Unchanged;
        };
        if !start.may_change(drag.grip.part) {
            return Edit::Unchanged;
        }
        let mut wanted = self.all[index];
        (wanted.at, wanted.lens) = drag.camera(start.at, start.lens);
        if let Some(rail) = wanted.mount
            && wanted.at != start.at
        {
            wanted.at = rail.nearest(wanted.at);
        }
        self.adjust(index, self.advice.pull(index, wanted))
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        let Some(index) = index_of(owner) else {
            return Edit::Unchanged;
        };
        let mut wanted = self.all[index];
        wanted.lens = wanted.lens.turned(notches, snap);
        self.adjust(index, wanted)
    }
}

impl HashState for Cameras {
    fn hash_state(&self, hasher: &mut StateHasher) {
        for camera in &self.all {
            hasher.add(&camera.at);
            hasher.add(&camera.lens);
            hasher.add(&camera.pricing.is_for_sale());
        }
    }
}
