//! From a level's walls to an arena's.

use super::bodies::{BRICK, Role, STEEL, WALLS};
use crate::games::walls::wall_piece;
use crate::geometry::{DVec2, Rect, Shape};
use crate::level::{Level, Material};
use crate::world::World;

/// The widths of the blocks that rects are cut into, so that a shell breaks one brick.
const BRICK_WIDTH: f64 = 1.0;
const PLATE_WIDTH: f64 = 2.0;
/// An arena that would have more blocks than this gets larger ones.
const MOST_BLOCKS: f64 = 40_000.0;

pub(super) fn world_of(level: &Level, seed: u64) -> World<Role> {
    let mut world = World::new(level.floor(), seed);
    world.add_edges(Role::Wall, WALLS);
    let scale = block_scale(level);
    for wall in &level.walls {
        let (role, layer) = match wall.material() {
            Material::Brick => (Role::Brick, BRICK),
            Material::Steel => (Role::Steel, STEEL),
            Material::Solid | Material::Glass | Material::Bush => (Role::Wall, WALLS),
        };
        for piece in wall.pieces() {
            for block in blocks(piece, wall.material(), scale) {
                world.add_scenery(wall_piece(role, wall, block, layer));
            }
        }
    }
    world
}

/// How many blocks go across a piece, and how many up it.
fn block_counts(piece: &Shape, material: Material, scale: f64) -> DVec2 {
    let (rect, width) = match (piece, material) {
        (Shape::Rect(rect), Material::Brick) => (rect, BRICK_WIDTH),
        (Shape::Rect(rect), Material::Steel) => (rect, PLATE_WIDTH),
        _ => return DVec2::ONE,
    };
    (rect.size() / (width * scale)).round().max(DVec2::ONE)
}

/// How many times their usual width the blocks have to be.
fn block_scale(level: &Level) -> f64 {
    let mut scale = 1.0;
    loop {
        let mut extra_blocks = 0.0;
        for wall in &level.walls {
            for piece in wall.pieces() {
                extra_blocks += block_counts(piece, wall.material(), scale).element_product() - 1.0;
            }
        }
        if extra_blocks <= MOST_BLOCKS {
            return scale;
        }
        scale *= 2.0;
    }
}

fn blocks(piece: &Shape, material: Material, scale: f64) -> Vec<Shape> {
    let counts = block_counts(piece, material, scale);
    if counts == DVec2::ONE {
        return vec![piece.clone()];
    }
    let whole = piece.bounds();
    let corner = |column: u32, row: u32| {
        whole.min() + whole.size() * DVec2::new(column.into(), row.into()) / counts
    };
    let mut blocks = Vec::new();
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            blocks.push(Rect::spanning(corner(column, row), corner(column + 1, row + 1)).into());
        }
    }
    blocks
}
