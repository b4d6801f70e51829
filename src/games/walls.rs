//! A level's walls as entities, in any game.

use crate::collision::Layers;
use crate::geometry::Shape;
use crate::level::Wall;
use crate::world::{Blueprint, OPAQUE};

/// One piece of a wall. It is on `solid` unless bodies pass through it.
pub(super) fn wall_piece<R>(role: R, wall: &Wall, piece: Shape, solid: Layers) -> Blueprint<R> {
    let layers = wall.material.layers(solid, OPAQUE);
    Blueprint::new(role, wall.look(), wall.layer(), piece).on(layers)
}
