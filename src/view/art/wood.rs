//! Wooden floors.

use super::paint::{Rgb, Slab, TILE, diagonal, rgb, vary};
use crate::view::noise::Tiling;
use crate::view::screen::{Vec2, vec2};

/// Herringbone.
pub fn parquet(at: Vec2) -> Rgb {
    /// In widths of a block. The pattern repeats in twice this.
    const LENGTH: i32 = 4;
    const CELLS: i32 = 16;
    let grid = Tiling::new(31, CELLS);
    let ([column, row], within) = grid.locate(diagonal(at));
    let step = (column - row).rem_euclid(2 * LENGTH);
    let (first_cell, on_block, sheen) = if step < LENGTH {
        let along = step as f32 + within.x;
        ([column - step, row], vec2(along, within.y), 1.05)
    } else {
        let back = 2 * LENGTH - 1 - step;
        let along = back as f32 + within.y;
        ([column, row - back], vec2(along, within.x), 0.93)
    };
    let width = TILE / CELLS as f32;
    let block = Slab {
        variety: grid.of_cell(first_cell),
        at: on_block * width,
        size: vec2(LENGTH as f32, 1.0) * width,
    };
    let timber = rgb(0xB08050).lerp(rgb(0x92643E), block.variety);
    timber * sheen * grain(&block) * block.relief(0.035, 0.4)
}

pub fn planks(at: Vec2) -> Rgb {
    let board = Slab::in_rows(at, [2, 12], 5.0 / 12.0);
    let timber = rgb(0x987858).lerp(rgb(0x7A604C), board.variety);
    let from_nail = board.margins() - vec2(0.14, 0.17);
    let nail = if from_nail.length_sq() < 0.001 {
        0.6
    } else {
        1.0
    };
    timber * grain(&board) * nail * board.relief(0.035, 0.55)
}

/// A factor that streaks a board along its length.
fn grain(board: &Slab) -> f32 {
    let in_log = board.at / TILE + Vec2::splat(board.variety * 5.0);
    vary(Tiling::stretched(32, [4, 90]).clouds(in_log, 2), 0.13)
}
