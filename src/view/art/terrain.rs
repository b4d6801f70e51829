//! Open ground.

use super::paint::{Rgb, Scatter, grit, rgb, vary, zigzag};
use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::{Vec2, vec2};

pub fn sand(at: Vec2) -> Rgb {
    let patches = Tiling::new(61, 4).clouds(at, 3);
    let colour = rgb(0xA08858).lerp(rgb(0xB8A470), patches);
    colour * ripples(at, 14.0, 0.075) * vary(grit(at), 0.045) * pebbles(at, 0.9)
}

pub fn snow(at: Vec2) -> Rgb {
    let colour = rgb(0xBCBCC0).lerp(rgb(0xE0D8CC), Tiling::new(62, 4).clouds(at, 4));
    let glint = if grit(at) > 0.995 { 1.2 } else { 1.0 };
    colour * ripples(at, 5.0, 0.04) * vary(grit(at), 0.015) * glint
}

pub fn grass(at: Vec2) -> Rgb {
    let patches = smoothstep(0.25, 0.75, Tiling::new(63, 5).clouds(at, 3));
    let colour = rgb(0x4E7E46).lerp(rgb(0x72964C), patches);
    let sway = Tiling::new(64, 24).smooth(at) * 0.012;
    let blades = Tiling::stretched(65, [170, 44]).smooth(at + vec2(sway, 0.0));
    colour * vary(blades, 0.15) * vary(Tiling::new(66, 30).smooth(at), 0.07)
}

pub fn regolith(at: Vec2) -> Rgb {
    let colour = rgb(0x70645E).lerp(rgb(0x9A8C80), Tiling::new(67, 6).clouds(at, 4));
    colour * pits(at) * vary(grit(at), 0.055) * pebbles(at, 0.8)
}

/// A factor for wind's ridges, so many to the tile, which come and go.
fn ripples(at: Vec2, count: f32, depth: f32) -> f32 {
    let bend = Tiling::new(68, 5).clouds(at, 2) * 2.6;
    let ridge = zigzag(at.y * count + at.x * 3.0 + bend);
    let strength = smoothstep(0.15, 0.7, Tiling::new(69, 4).smooth(at));
    vary(smoothstep(0.0, 1.0, ridge), depth * strength)
}

/// A factor for small stones. `rarity` is the share of cells that have none.
fn pebbles(at: Vec2, rarity: f32) -> f32 {
    let pebble = Scatter::sparse(at, 20);
    if pebble.variety < rarity {
        return 1.0;
    }
    let inside = smoothstep(0.19, 0.12, pebble.distance());
    1.0 + inside * (pebble.facing() * 2.2 - 0.14)
}

/// A factor for small craters.
fn pits(at: Vec2) -> f32 {
    let pit = Scatter::sparse(at, 5);
    let radius = 0.24 * pit.variety;
    let inside = smoothstep(radius, radius * 0.8, pit.distance());
    1.0 - inside * (0.08 + pit.facing() * 1.1)
}
