//! From a level to what stands still in its world.

use super::bodies::{self, GOALS, Role, STEEL, WALLS};
use crate::collision::{Response, Tag};
use crate::frame::{DrawLayer, Look, Mood};
use crate::games::walls::wall_piece;
use crate::geometry::{DVec2, Shape};
use crate::level::{Level, Material, REACH, Wall};
use crate::world::{Blueprint, OPAQUE, World};

/// The health that a cracked wall is drawn with.
const CRACKED: f64 = 0.7;

pub(super) fn world_of(level: &Level) -> World<Role> {
    let mut world = World::new(level.floor(), 0);
    world.add_edges(Role::Wall, WALLS);
    for wall in &level.walls {
        for piece in wall.pieces() {
            add_wall(&mut world, wall, piece.clone());
        }
    }
    for door in &level.doors {
        let role = Role::Door(door.circuit);
        let blueprint = Blueprint::new(role, Look::Door, DrawLayer::Furniture, door.area);
        world.spawn(blueprint.on(WALLS | OPAQUE));
    }
    for generator in &level.generators {
        let role = Role::Generator(generator.circuit);
        world.spawn(bodies::breakable(role, Look::Generator, generator.shape()));
    }
    for drum in &level.drums {
        world.spawn(bodies::breakable(Role::Drum, Look::Drum, drum.shape()));
    }
    add_goals(&mut world, level);
    world
}

fn add_wall(world: &mut World<Role>, wall: &Wall, piece: Shape) {
    match wall.material {
        Material::Brick => {
            let tag = world.spawn(bodies::breakable(Role::CrackedWall, Look::Brick, piece));
            if let Some(mut cracked) = world.get_mut(tag) {
                cracked.health = CRACKED;
            }
        }
        Material::Steel => {
            world.add_scenery(wall_piece(Role::Steel, wall, piece, STEEL));
        }
        Material::Solid | Material::Glass | Material::Bush => {
            world.add_scenery(wall_piece(Role::Wall, wall, piece, WALLS));
        }
    }
}

fn add_goals(world: &mut World<Role>, level: &Level) {
    let start = Shape::disc(level.start, level.thief.radius);
    world.spawn(Blueprint::new(
        Role::Start,
        Look::Start,
        DrawLayer::Floor,
        start,
    ));

    let reach = Shape::disc(level.exit, REACH);
    let mut airlock = Blueprint::new(Role::Airlock, Look::Exit, DrawLayer::Floor, reach).on(GOALS);
    if !level.loot.is_empty() {
        airlock = airlock.in_mood(Mood::Locked);
    }
    world.spawn(airlock);

    for &at in &level.loot {
        let reach = Shape::disc(at, REACH);
        world.spawn(Blueprint::new(Role::Core, Look::Loot, DrawLayer::Items, reach).on(GOALS));
    }
}

pub(super) fn spawn_thief(world: &mut World<Role>, level: &Level) -> Tag {
    let thief = world.spawn(bodies::thief(level.start, level.thief.radius));
    let shape = Shape::dot(level.start);
    let center = Blueprint::new(Role::ThiefCenter, Look::Thief, DrawLayer::Actors, shape)
        .hidden()
        .with(Response::Sense, GOALS)
        .attached_to(thief, DVec2::ZERO);
    world.spawn(center);
    thief
}
