//! Carpets.

use super::paint::{Rgb, Slab, diagonal, grit, rgb, vary, zigzag};
use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::Vec2;

/// Plum, with a gold trellis and a flower in each diamond.
pub fn carpet(at: Vec2) -> Rgb {
    let diamond = Slab::in_rows(diagonal(at), [4, 4], 0.0);
    let trellis = smoothstep(0.05, 0.02, (diamond.margins().min_elem() - 0.07).abs());
    let from_middle = (diamond.at - diamond.size / 2.0).abs();
    let from_petal = from_middle - Vec2::splat(0.14);
    let flower = smoothstep(0.018, 0.011, from_petal.length_sq());
    let pile = vary(grit(at), 0.06) * vary(Tiling::new(41, 6).clouds(at, 2), 0.08);
    let thread = (trellis * 0.22).max(flower * 0.4);
    rgb(0x745878).lerp(rgb(0xD0A868), thread) * pile
}

/// Ribbed squares, laid each at right angles to the next.
pub fn carpet_tiles(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [6, 6], 0.0);
    let ([column, row], within) = Tiling::new(0, 6).locate(at);
    let (across, sheen) = if (column + row) % 2 == 0 {
        (within.x, 1.04)
    } else {
        (within.y, 0.96)
    };
    let pile = vary(zigzag(across * 8.0), 0.05) * vary(grit(at), 0.06);
    rgb(0x688098) * sheen * vary(slab.variety, 0.05) * pile * slab.relief(0.025, 0.2)
}
