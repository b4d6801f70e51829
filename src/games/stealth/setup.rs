//! From a level to its entities, and back. Lockdown plays on the same floors.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{DrawLayer, Look, Mood};
use crate::games::walls::wall_piece;
use crate::geometry::{DVec2, Shape};
use crate::level::{Level, REACH};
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
    let start = Shape::disc(level.start, level.thief.radius);
    world.spawn(Blueprint::new(
        Role::Start,
        Look::Start,
        DrawLayer::Floor,
        start,
    ));
    world.spawn(exit(level));
    for &at in &level.loot {
        let loot = Blueprint::new(
            Role::Loot,
            Look::Loot,
            DrawLayer::Items,
            Shape::disc(at, REACH),
        );
        world.spawn(loot.on(GOALS));
    }
    world
}

fn exit(level: &Level) -> Blueprint<Role> {
    let shape = Shape::disc(level.exit, REACH);
    let exit = Blueprint::new(Role::Exit, Look::Exit, DrawLayer::Floor, shape).on(GOALS);
    if level.loot.is_empty() {
        exit
    } else {
        exit.in_mood(Mood::Locked)
    }
}

pub(super) fn spawn_thief(world: &mut World<Role>, level: &Level) -> Tag {
    let shape = Shape::disc(level.start, level.thief.radius);
    let thief = Blueprint::new(Role::Thief, Look::Thief, DrawLayer::Actors, shape)
        .on(THIEF)
        .with(Response::Slide, WALLS)
        .with(Response::Sense, GUARDS);
    let thief = world.spawn(thief);
    let shape = Shape::dot(level.start);
    let center = Blueprint::new(Role::ThiefCenter, Look::Thief, DrawLayer::Actors, shape)
        .hidden()
        .with(Response::Sense, GOALS)
        .attached_to(thief, DVec2::ZERO);
    world.spawn(center);
    thief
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
