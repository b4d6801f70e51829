//! What gives a stretch of space its character. `now` is in ticks.

use crate::frame::Thing;
use crate::view::art::Art;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, LocalPoint, Pen, chamfered, pulse, rect};
use crate::view::screen::{Color32, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};
use crate::view::tiled::stamp;
use std::f32::consts::TAU;

pub const FROST: Color32 = hex(0x9CD8F8);
pub const AMETHYST: Color32 = hex(0xE070FF);

/// In world units, as its collider is.
const HULK: [LocalPoint; 5] = [
    [4.0, 0.0],
    [2.0, 1.3],
    [-3.6, 1.3],
    [-3.6, -1.3],
    [2.0, -1.3],
];

/// With rings of dust. Its night side does not turn with it.
pub fn gas_giant(pen: &mut Pen) {
    pen.forward = Vec2::X;
    let dust = fade(hex(0xF0C890), 0.3).additive();
    stamp(&mut pen.part(CENTER, 3.3), Art::Rings, dust);
    let air = fade(hex(0xFFB060), 0.5).additive();
    pen.sprite(Sprite::Blob, [-0.05, 0.06], [1.35; 2], air);
    stamp(pen, Art::GasGiant, Color32::WHITE);
}

pub fn black_hole(pen: &mut Pen, now: f64) {
    for (size, speed, colour) in [(6.8, 0.002, hex(0x703070)), (3.4, 0.007, hex(0xFF9040))] {
        let disc = &mut pen.part(CENTER, size);
        disc.turn((now * speed % std::f64::consts::TAU) as f32);
        stamp(disc, Art::Whirl, colour.additive());
    }
    pen.glow(CENTER, 2.6, hex(0xFFB070));
    pen.sprite(Sprite::Blob, CENTER, [1.5; 2], hex(0xC08050).additive());
    pen.disc(CENTER, 1.0, Color32::BLACK);
    pen.ring(1.02, 0.05, hex(0xFFF0D0));
}

/// A dead warship, holed in places of its own.
pub fn hulk(pen: &mut Pen, thing: &Thing, now: f64) {
    let random = |index| noise(thing.tag.0, index);
    let steel = hex(0x4C6480).lerp_to_gamma(hex(0x607078), random(0));
    pen.radius = pen.view.length(1.0);
    pen.bevelled(&HULK, 0.28, steel);
    for x in [-2.6, -1.5, -0.4, 0.7, 1.8] {
        pen.line([x, -1.0], [x, 1.0], 0.04, shade(steel, 0.6));
    }
    pen.path(&[[2.2, 0.7], [3.1, 0.0], [2.2, -0.7]], 0.2, hex(0xA05848));
    for y in [-0.75, 0.0, 0.75] {
        let nozzle = rect([-3.7, -3.0], [y - 0.26, y + 0.26]);
        pen.bevelled(&nozzle, 0.08, shade(steel, 0.55));
    }
    let bridge = chamfered([-2.6, -0.9], [-0.55, 0.55], 0.25);
    pen.bevelled(&bridge, 0.14, pale(steel, 0.15));
    pen.line([-1.25, -0.3], [-1.25, 0.3], 0.12, theme::OUTLINE);
    for (index, x) in [(1, 0.0), (2, 1.3)] {
        let turret = &mut pen.part([x, 0.0], 0.4);
        turret.turn(TAU * random(index));
        turret.line(CENTER, [2.1, 0.0], 0.3, theme::OUTLINE);
        turret.ball(CENTER, 1.0, steel);
    }
    for (index, y) in [(3, 0.72), (4, -0.72)] {
        breach(
            &mut pen.part([-2.2 + 3.6 * random(index), y], 0.55),
            thing.tag.0 + index,
        );
    }
    let beacon = pulse(now + f64::from(random(5)) * 200.0, 0.04).max(0.0);
    pen.glow([-2.0, 0.0], 0.9, fade(theme::AMBER, beacon.into()));
}

/// A ragged hole, with ribs across it.
fn breach(pen: &mut Pen, seed: u32) {
    const CORNERS: u32 = 11;
    pen.sprite(Sprite::Scorch, CENTER, [2.2, 1.1], theme::shadow(0.8));
    let mut edge = Vec::new();
    for corner in 0..CORNERS {
        let spoke = Vec2::angled(TAU * corner as f32 / CORNERS as f32);
        let reach = 0.55 + 0.45 * noise(seed, corner);
        edge.push([spoke.x * reach * 1.6, spoke.y * reach]);
    }
    pen.outlined(&edge, theme::NIGHT);
    for x in [-0.6, 0.0, 0.6] {
        pen.line([x, -0.55], [x, 0.55], 0.1, hex(0x885840));
    }
}

pub fn comet(pen: &mut Pen, now: f64) {
    pen.sprite(Sprite::Glow, [-3.5, 0.0], [9.0, 3.0], FROST.additive());
    for (spread, length) in [(1.05, 7.0), (0.55, 13.0)] {
        let light = fade(FROST, 0.6).additive();
        let head = [spread, -spread].map(|y| (pen.point([0.0, y]), light));
        let tip = pen.point([-length, 0.2 * pulse(now, 0.3)]);
        pen.canvas.fan((tip, Color32::TRANSPARENT), head);
    }
    pen.sprite(Sprite::Blob, CENTER, [1.5; 2], FROST.additive());
    pen.disc(CENTER, 0.8, pale(FROST, 0.8));
    pen.glow([0.3, 0.0], 3.0, FROST);
}

pub fn crystal(pen: &mut Pen, now: f64) {
    pen.glow(CENTER, 4.0, fade(AMETHYST, 0.8));
    pen.turn(0.3 * pulse(now, 0.05));
    let corners = [[0.0, 1.3], [-0.8, 0.0], [0.0, -1.3], [0.8, 0.0]];
    pen.bevelled(&corners, 0.4, pale(AMETHYST, 0.35));
    let glint = fade(Color32::WHITE, 0.6 + 0.4 * f64::from(pulse(now, 0.13)));
    pen.sprite(Sprite::Twinkle, [-0.2, 0.4], [1.6; 2], glint.additive());
}

/// Marks that close in on the outline of what is coming.
pub fn jump_point(pen: &mut Pen, thing: &Thing) {
    const MARKS: u32 = 6;
    let progress = thing.progress.clamp(0.0, 1.0) as f32;
    let colour = fade(theme::AMBER, 0.35 + 0.65 * f64::from(progress));
    let unit = pen.view.length(1.0) / pen.radius;
    pen.glow(CENTER, 1.6, fade(colour, 0.6 * f64::from(progress)));
    pen.ring(1.0, 0.04 * unit, fade(colour, 0.5));
    pen.arc(1.0, progress, 0.09 * unit, colour);
    let tip = 1.0 + unit * (1.1 - progress);
    let back = tip + 0.3 * unit;
    for _ in 0..MARKS {
        pen.convex(
            &[[tip, 0.0], [back, 0.17 * unit], [back, -0.17 * unit]],
            colour,
        );
        pen.turn(TAU / MARKS as f32);
    }
}
