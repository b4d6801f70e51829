//! Metal floors.

use super::paint::{Rgb, Slab, diagonal, grit, rgb, vary, zigzag};
use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::Vec2;

/// Riveted squares, a few of them with a vent.
pub fn plates(at: Vec2) -> Rgb {
    let slab = Slab::in_rows(at, [4, 4], 0.0);
    let brushing = vary(Tiling::stretched(51, [6, 160]).smooth(at), 0.03);
    let wear = vary(Tiling::new(52, 6).clouds(at, 3), 0.12);
    let mut shade = brushing * wear * rivets(&slab) * slab.relief(0.04, 0.55);
    if slab.variety > 0.88 && slab.margins().min_elem() > 0.45 {
        shade *= 1.0 - 0.45 * smoothstep(0.4, 0.6, zigzag((slab.at.x - 0.45) / 0.22));
    }
    rgb(0x7E8490) * vary(slab.variety, 0.07) * shade
}

/// Rusting sheets, with raised lugs that lie one way and then the other.
pub fn tread_plate(at: Vec2) -> Rgb {
    let sheet = Slab::in_rows(at, [2, 4], 0.5);
    let ([column, row], within) = Tiling::new(0, 18).locate(diagonal(at));
    let mut from_middle = within - Vec2::splat(0.5);
    if (column + row) % 2 == 0 {
        from_middle = from_middle.yx();
    }
    let lug = smoothstep(
        0.17,
        0.08,
        from_middle.y.abs() + from_middle.x.powi(2) * 0.7,
    );
    let rust = smoothstep(0.5, 0.78, Tiling::new(53, 5).clouds(at, 4));
    let metal = rgb(0x76787E).lerp(rgb(0x8A5C40), rust * 0.75);
    let relief = (1.0 + lug * 0.2) * rivets(&sheet) * sheet.relief(0.05, 0.6);
    metal * vary(sheet.variety, 0.1) * vary(grit(at), 0.04) * relief
}

/// A factor that darkens a spot in each corner.
fn rivets(slab: &Slab) -> f32 {
    let from_rivet = slab.margins() - Vec2::splat(0.19);
    1.0 - 0.42 * smoothstep(0.004, 0.0015, from_rivet.length_sq())
}
