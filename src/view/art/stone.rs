//! Floors and walls of stone and clay.

use super::paint::{Rgb, Scatter, Slab, diagonal, grit, rgb, vary};
use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::{Vec2, vec2};

pub fn marble(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [4, 4], 0.0);
    let stone = rgb(0xA3A09C) * vary(slab.variety, 0.06);
    let veined = stone.lerp(rgb(0x6C6E78), veins(at, &slab) * 0.55);
    // A dark diamond is let in where four slabs meet.
    let from_corner = slab.margins().x + slab.margins().y;
    let diamond = smoothstep(0.22, 0.2, from_corner);
    (veined * slab.relief(0.03, 0.35)).lerp(rgb(0x4A4E58), diamond)
}

pub fn chequer(at: Vec2) -> Rgb {
    let turned = diagonal(at);
    let slab = Slab::in_rows(turned, [4, 4], 0.0);
    let ([column, row], _) = Tiling::new(0, 4).locate(turned);
    let (stone, vein) = if (column + row) % 2 == 0 {
        (rgb(0xA09C94), rgb(0x7C7A7A))
    } else {
        (rgb(0x62666E), rgb(0x868A90))
    };
    let veined = stone.lerp(vein, veins(at, &slab) * 0.6);
    veined * vary(slab.variety, 0.04) * slab.relief(0.035, 0.3)
}

/// From 0 to 1. Each slab is cut from its own part of the block.
fn veins(at: Vec2, slab: &Slab) -> f32 {
    let in_block = at + vec2(slab.variety * 7.0, slab.variety * 3.0);
    let level = Tiling::stretched(1, [4, 7]).clouds(in_block, 4);
    let from_vein = (level - 0.5).abs();
    smoothstep(0.018, 0.0, from_vein) * 0.6 + smoothstep(0.13, 0.0, from_vein) * 0.4
}

/// Glazed octagons, with a small square between each four.
pub fn tiles(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [6, 6], 0.0);
    let from_corner = slab.margins().x + slab.margins().y;
    let glaze = vary(Tiling::new(2, 20).clouds(at, 2), 0.08);
    let grout = 1.0 - 0.4 * smoothstep(0.04, 0.015, (from_corner - 0.36).abs());
    if from_corner < 0.36 {
        return rgb(0xB0A684) * glaze * grout;
    }
    let clay = rgb(0x5E918E).lerp(rgb(0x6C8EA0), slab.variety);
    clay * glaze * grout * slab.relief(0.03, 0.4)
}

pub fn concrete(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [2, 2], 0.0);
    let stain = Tiling::new(3, 5).clouds(at, 4);
    let crack = smoothstep(0.006, 0.0, (stain - 0.4).abs());
    let is_cracked = smoothstep(0.55, 0.75, Tiling::new(4, 3).smooth(at));
    let wear = vary(stain, 0.2) * vary(grit(at), 0.045) * (1.0 - 0.3 * crack * is_cracked);
    rgb(0x8A8A86) * vary(slab.variety, 0.05) * wear * slab.relief(0.04, 0.42)
}

pub fn flagstones(at: Vec2) -> Rgb {
    let wobble = Tiling::new(5, 28).smooth(at) * 0.005;
    let slab = Slab::in_rows(at + Vec2::splat(wobble), [4, 6], 0.5);
    let stone = rgb(0x968C7E).lerp(rgb(0x7C8088), slab.variety);
    let wear = vary(Tiling::new(6, 12).clouds(at, 3), 0.16) * vary(grit(at), 0.03);
    stone * wear * slab.relief(0.055, 0.5)
}

pub fn cobbles(at: Vec2) -> Rgb {
    let cobble = Scatter::new(at, 13, 0.62);
    let stone = rgb(0x92887E).lerp(rgb(0x747C88), cobble.variety);
    let dome = 1.0 + cobble.facing() * 0.2 - cobble.offset.length_sq() * 0.25;
    let joint = smoothstep(0.15, 0.03, cobble.lead);
    (stone * dome * vary(grit(at), 0.035)).lerp(rgb(0x4C4A48), joint)
}

pub fn masonry(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [4, 8], 0.5);
    let wear = vary(Tiling::new(8, 8).clouds(at, 3), 0.08);
    Rgb::splat(0.88) * vary(slab.variety, 0.04) * wear * slab.relief(0.04, 0.16)
}

pub fn brick(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [12, 24], 0.5);
    let clay = rgb(0xD47A54).lerp(rgb(0xA85844), slab.variety);
    clay * vary(grit(at), 0.05) * slab.relief(0.04, 0.55)
}
