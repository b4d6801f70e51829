//! Which camera a press asks for, and whether the tether can get to it.

use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Sector, Shape, deg, hits};
use crate::world::{OPAQUE, World};

// In world units.
pub const REACH: f64 = 7.0;
/// A press this near a camera is on it.
const PRESS_RADIUS: f64 = 1.5;

/// Of some cameras, each with its index, the index of one under the `pointer` or, with none, of the
/// nearest. One in reach comes first.
pub fn camera_asked_for<R: Copy>(
    world: &World<R>,
    cameras: impl Iterator<Item = (usize, Tag)>,
    thief: DVec2,
    pointer: Option<DVec2>,
) -> Option<usize> {
    let mut best = None;
    for (index, tag) in cameras {
        let Some(entity) = world.get(tag) else {
            continue;
        };
        let at = entity.position();
        let is_pointed_at = |pointer: DVec2| {
            let cone = entity.eye.map(|eye| eye.lens.sector(at, world.time()));
            let is_in_cone = cone.is_some_and(|cone| hits(&cone.into(), &Shape::dot(pointer)));
            is_in_cone || at.distance(pointer) < PRESS_RADIUS
        };
        if pointer.is_none_or(is_pointed_at) {
            let is_far = !is_in_reach(world, tag, thief);
            let rank = (is_far, at.distance(pointer.unwrap_or(thief)));
            if best.is_none_or(|(_, best_rank)| rank < best_rank) {
                best = Some((index, rank));
            }
        }
    }
    best.map(|(index, _)| index)
}

/// Whether it is near enough, and in plain view.
pub fn is_in_reach<R: Copy>(world: &World<R>, camera: Tag, thief: DVec2) -> bool {
    let Some(at) = world.position(camera) else {
        return false;
    };
    if at.distance(thief) > REACH {
        return false;
    }
    // From the camera's side, where it is known how an eye on a wall's face sees.
    let toward_thief = Sector::clamped(at, REACH + 1.0, Angle::of(thief - at), deg(10.0));
    let lit = world.bodies().lit(&toward_thief, OPAQUE);
    lit.sees(&Shape::dot(thief)).is_some()
}
