//! Fine things that lie on a floor.

use crate::view::pen::{CENTER, Pen, centered, spaced, toothed};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::theme::{self, fade, hex, pale, shade};
use std::f32::consts::TAU;

const GOLD_THREAD: Color32 = hex(0xC8A464);

pub fn rug(pen: &mut Pen, mut half: Vec2, colour: Color32) {
    if half.y > half.x {
        pen.turn(TAU / 4.0);
        half = half.yx();
    }
    let wool = colour.lerp_to_gamma(hex(0x807C7C), 0.3);
    for y in spaced(half.y, 0.14) {
        pen.line([-half.x - 0.14, y], [half.x + 0.14, y], 0.05, hex(0xB8AC94));
    }
    pen.convex(&centered(half), shade(wool, 0.78));
    let border = (half.y * 0.3).min(0.4);
    let field = half - Vec2::splat(border);
    pen.convex(&centered(field), wool);
    pen.trace(&centered(field), 0.05, GOLD_THREAD);
    for x in spaced(field.x, 0.6) {
        for side in [-1.0, 1.0] {
            let middle = vec2(x, side * (half.y - border / 2.0));
            pen.convex(&diamond(middle, vec2(0.4, 0.24) * border), GOLD_THREAD);
        }
    }
    let motifs = spaced(field.x, field.y * 2.6);
    let size = vec2(field.x / motifs.len() as f32, field.y) * 0.85;
    for x in motifs {
        let middle = vec2(x, 0.0);
        pen.convex(&diamond(middle, size), shade(wool, 0.82));
        pen.trace(&diamond(middle, size * 0.68), 0.05, fade(GOLD_THREAD, 0.7));
        pen.convex(&diamond(middle, size * 0.3), pale(wool, 0.22));
    }
}

fn diamond(middle: Vec2, half: Vec2) -> [[f32; 2]; 4] {
    [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP].map(|way| (middle + way * half).into())
}

/// A compass rose in stone and brass.
pub fn medallion(pen: &mut Pen, half: Vec2, colour: Color32) {
    let pen = &mut pen.part(CENTER, half.min_elem());
    let stone = colour.lerp_to_gamma(hex(0x707078), 0.45);
    pen.disc(CENTER, 1.0, shade(stone, 0.6));
    pen.disc(CENTER, 0.84, shade(stone, 0.92));
    for radius in [0.5, 0.84, 0.99] {
        pen.ring(radius, 0.018, GOLD_THREAD);
    }
    for _ in 0..32 {
        pen.line([0.89, 0.0], [0.94, 0.0], 0.035, GOLD_THREAD);
        pen.turn(TAU / 32.0);
    }
    for (length, start) in [(0.56, TAU / 8.0), (0.82, -TAU / 8.0)] {
        pen.turn(start);
        for _ in 0..4 {
            pen.convex(&[CENTER, [length, 0.0], [0.13, 0.13]], hex(0xB8B0A0));
            pen.convex(&[CENTER, [0.13, -0.13], [length, 0.0]], shade(stone, 0.5));
            pen.turn(TAU / 4.0);
        }
    }
}

/// It turns in a pit, under the floor. `now` is in ticks.
pub fn gear(pen: &mut Pen, half: Vec2, colour: Color32, now: f64) {
    let radius = half.min_elem();
    let pen = &mut pen.part(CENTER, radius);
    // Dull and close to the floor's colour, so that it is not taken for something in the way.
    let metal = shade(colour, 0.5).lerp_to_gamma(hex(0x605040), 0.5);
    pen.disc(CENTER, 1.0, theme::shadow(0.35));
    pen.ring(1.0, 0.05 / radius, shade(GOLD_THREAD, 0.7));
    pen.turn((now * 0.004 / f64::from(radius) % std::f64::consts::TAU) as f32);
    let pen = &mut pen.part(CENTER, 0.95);
    let teeth = (radius * 8.0).clamp(8.0, 40.0) as u32;
    let outline = pen.points(&toothed(teeth, 1.0 - 2.4 / teeth as f32));
    pen.canvas.fill(&outline, metal);
    pen.canvas.outline(outline, 1.0, shade(metal, 1.25));
    pen.disc(CENTER, 0.66, shade(metal, 0.62));
    for _ in 0..6 {
        pen.line(CENTER, [0.68, 0.0], 0.11, metal);
        pen.turn(TAU / 6.0);
    }
    pen.ring(0.66, 0.025, shade(metal, 1.25));
    pen.disc(CENTER, 0.24, shade(metal, 1.15));
    pen.disc(CENTER, 0.09, shade(metal, 0.4));
}
