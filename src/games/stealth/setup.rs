//! From a level to its entities, and back. Lockdown plays on the same floors.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{DrawLayer, Look};
use crate::games::goals;
use crate::games::walls::wall_piece;
use crate::geometry::{DVec2, Segment, Shape};
use crate::level::Level;
use crate::scene::{HashState, StateHasher};
use crate::world::{Blueprint, World};

pub(super) const WALLS: Layers = Layers::bit(0);
pub(super) const THIEF: Layers = Layers::bit(1);
pub(super) const GUARDS: Layers = Layers::bit(2);
const GOALS: Layers = Layers::bit(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Thief,
    /// This is what has to come near the loot and the exit.
    ThiefCenter,
    Guard,
    Camera,
    Loot,
    Exit,
    Start,
    Hatch,
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(*self as u32));
    }
}

/// All of a level but the thief and the guards.
pub fn world_of(level: &Level) -> World<Role> {
    let mut world = World::new(level.floor(), 0);
    world.add_edges(Role::Wall, WALLS);
    for camera in &level.cameras {
        world.spawn(Blueprint::camera(
            Role::Camera,
            camera.at,
            camera.lens,
            THIEF,
        ));
    }
    for wall in &level.walls {
        for piece in wall.pieces() {
            world.add_scenery(wall_piece(Role::Wall, wall, piece.clone(), WALLS));
        }
    }
    world.spawn(goals::start(Role::Start, level));
    world.spawn(goals::exit(Role::Exit, level).on(GOALS));
    for &at in &level.loot {
        world.spawn(goals::loot(Role::Loot, level, at).on(GOALS));
    }
    world
}

pub(super) fn spawn_thief(world: &mut World<Role>, level: &Level) -> Tag {
    let shape = Shape::disc(level.start, level.thief.radius);
    let thief = Blueprint::new(Role::Thief, Look::Thief, DrawLayer::Actors, shape)
        .on(THIEF)
        .with(Response::Slide, WALLS)
        .with(Response::Sense, GUARDS);
    let thief = world.spawn(thief);
    world.spawn(goals::thief_center(Role::ThiefCenter, level, thief, GOALS));
    thief
}

/// The end of a straight `way` from a place, or a little before the first wall on it.
pub(super) fn short_of_walls(world: &World<Role>, from: DVec2, way: DVec2) -> DVec2 {
    /// In world units.
    const GAP: f64 = 0.5;
    let length = way.length();
    let beyond = way.normalize_or_zero() * (length + GAP);
    match world
        .bodies()
        .cast_ray(Segment::between(from, from + beyond), WALLS)
    {
        Some(hit) => from + way.clamp_length_max((hit.impact.time * (length + GAP) - GAP).max(0.0)),
        None => from + way,
    }
}

/// A level with its cameras as they have been dragged in its world.
pub fn tuned_level(level: &Level, world: &World<Role>) -> Level {
    let mut level = level.clone();
    let dragged = world.actors().filter(|actor| actor.role == Role::Camera);
    for (camera, entity) in level.cameras.iter_mut().zip(dragged) {
        camera.at = entity.position();
        if let Some(eye) = entity.eye {
            camera.lens = eye.lens;
        }
    }
    level
}
