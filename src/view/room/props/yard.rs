//! The fittings and markings of a place where work is done.

use crate::view::pen::{CENTER, Pen, centered, spaced};
use crate::view::screen::{Color32, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex};
use std::f32::consts::TAU;

const SLOT_SPACING: f32 = 0.26;
const GRATE_BORDER: f32 = 0.13;

pub fn grate(pen: &mut Pen, half: Vec2) {
    pen.outlined(&centered(half), hex(0x686C74));
    slots(pen, half, hex(0x18181C));
}

/// The glow through a grate. `now` is in ticks.
pub fn embers(pen: &mut Pen, half: Vec2, now: f64) {
    let heat = 0.8 + 0.12 * (now * 0.05).sin() + 0.06 * (now * 0.13).sin();
    slots(pen, half, fade(hex(0xC83C10), heat));
    let core = fade(hex(0xFF8028), heat * 0.6).additive();
    pen.sprite(Sprite::Glow, CENTER, (half + Vec2::splat(0.7)).into(), core);
}

fn slots(pen: &mut Pen, half: Vec2, colour: Color32) {
    let within = (half - Vec2::splat(GRATE_BORDER)).max(Vec2::ZERO);
    for x in spaced(within.x, SLOT_SPACING) {
        pen.line([x, -within.y], [x, within.y], SLOT_SPACING * 0.52, colour);
    }
}

pub fn stripes(pen: &mut Pen, mut half: Vec2) {
    if half.y > half.x {
        pen.turn(TAU / 4.0);
        half = half.yx();
    }
    pen.convex(&centered(half), hex(0x28262A));
    let bars = spaced(half.x, 0.8);
    let width = half.x / bars.len() as f32;
    for x in bars {
        let bar = [
            [x - width, -half.y],
            [x, -half.y],
            [x + width, half.y],
            [x, half.y],
        ];
        pen.convex(&bar, hex(0xD8A030));
    }
}

/// A painted circle, with ticks.
pub fn ring(pen: &mut Pen, half: Vec2, colour: Color32) {
    let radius = half.min_elem();
    let paint = fade(colour, 0.6);
    pen.ring(radius, 0.16, paint);
    for _ in 0..12 {
        pen.line([radius * 0.74, 0.0], [radius * 0.88, 0.0], 0.14, paint);
        pen.turn(TAU / 12.0);
    }
}

pub fn rails(pen: &mut Pen, mut half: Vec2) {
    if half.y > half.x {
        pen.turn(TAU / 4.0);
        half = half.yx();
    }
    for x in spaced(half.x, 0.7) {
        pen.line([x, -half.y], [x, half.y], 0.26, hex(0x584430));
    }
    for y in [-half.y * 0.58, half.y * 0.58] {
        pen.line([-half.x, y], [half.x, y], 0.17, theme::shadow(0.55));
        pen.line([-half.x, y], [half.x, y], 0.08, hex(0xB0B4BC));
    }
}
