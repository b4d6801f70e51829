//! The meter that fills while the thief is seen.

use super::setup::Role;
use crate::collision::Tag;
use crate::geometry::DVec2;
use crate::world::World;

/// How much of the meter fills in a second, at the end of a cone and right under its eye.
pub(super) const FILLING_FAR: f64 = 2.0;
const FILLING_NEAR: f64 = 4.5;
/// How much of it empties in a second.
pub(super) const CALMING: f64 = 0.3;

/// A camera or a guard that has found the thief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Witness {
    pub watcher: Tag,
    /// Where the watcher stood, and the point of the thief that it saw or touched.
    pub eye: DVec2,
    pub point: DVec2,
}

/// The one that fills the meter fastest, with how much of it that fills in a second.
pub(super) fn best_witness(world: &World<Role>) -> Option<(f64, Witness)> {
    let mut best: Option<(f64, Witness)> = None;
    for seen in world.sightings() {
        let watcher = world.get(seen.watcher)?;
        let witness = Witness {
            watcher: seen.watcher,
            eye: watcher.position(),
            point: seen.sighting.point,
        };
        let nearness = 1.0 - witness.eye.distance(witness.point) / watcher.eye?.lens.range;
        let rate = FILLING_FAR + (FILLING_NEAR - FILLING_FAR) * nearness;
        if best.is_none_or(|(fastest, _)| rate >= fastest) {
            best = Some((rate, witness));
        }
    }
    best
}
