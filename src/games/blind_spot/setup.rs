//! From a level to what stands still in its world.

use super::bodies::{self, GOALS, Role, STEEL, WALLS};
use crate::collision::Tag;
use crate::frame::{DrawLayer, Look};
use crate::games::goals;
use crate::games::walls::wall_piece;
use crate::geometry::Shape;
use crate::level::{Level, Material, Wall};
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
    world.spawn(goals::start(Role::Start, level));
    world.spawn(goals::exit(Role::Airlock, level).on(GOALS));
    for &at in &level.loot {
        world.spawn(goals::loot(Role::Core, level, at).on(GOALS));
    }
}

pub(super) fn spawn_thief(world: &mut World<Role>, level: &Level) -> Tag {
    let thief = world.spawn(bodies::thief(level.start, level.thief.radius));
    world.spawn(goals::thief_center(Role::ThiefCenter, level, thief, GOALS));
    thief
}
