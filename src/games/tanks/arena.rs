//! From a level's walls to an arena's.

use super::bodies::{BRICK, Role, STEEL, WALLS};
use crate::games::walls::wall_piece;
use crate::level::{Level, Material};
use crate::world::World;

pub(super) fn world_of(level: &Level, seed: u64) -> World<Role> {
    let mut world = World::new(level.floor(), seed);
    world.add_edges(Role::Wall, WALLS);
    let cutter = level.block_cutter();
    for wall in &level.walls {
        let (role, layer) = match wall.material {
            Material::Brick => (Role::Brick, BRICK),
            Material::Steel => (Role::Steel, STEEL),
            Material::Solid | Material::Glass | Material::Bush => (Role::Wall, WALLS),
        };
        for block in cutter.cut(wall.pieces(), wall.material) {
            world.add_scenery(wall_piece(role, wall, block, layer));
        }
    }
    world
}
