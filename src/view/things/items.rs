//! The start, the exit, and the things that are picked up. `now` is in ticks.

use super::heist;
use crate::frame::{Mood, Thing};
use crate::view::font::Font;
use crate::view::pen::{CENTER, LocalPoint, Pen, chamfered, pulse};
use crate::view::screen::{Align2, Color32, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, shade};
use std::f32::consts::TAU;

const GEM: Color32 = hex(0xC87CFF);

pub fn start(pen: &mut Pen) {
    pen.radius = pen.radius.max(6.0) * 1.6;
    dashed_ring(pen, 8, 0.07, fade(theme::CYAN, 0.35));
}

pub fn exit(pen: &mut Pen, thing: &Thing, now: f64) {
    if thing.mood == Mood::Siren {
        heist::shut_exit(pen);
        return;
    }
    let is_locked = thing.mood == Mood::Locked;
    let colour = shade(theme::GREEN, if is_locked { 0.62 } else { 1.0 });
    pen.disc(CENTER, 0.95, fade(hex(0x06241C), 0.8));
    pen.ring(0.95, 0.06, colour);
    let sign = pen.point([0.0, 0.22]);
    pen.canvas.sign(sign, "EXIT", colour);
    if is_locked {
        pen.part([0.0, -0.3], 1.0).ring(0.12, 0.05, colour);
        pen.rect([-0.19, 0.19], [-0.6, -0.32], colour);
        return;
    }
    for step in 0..3 {
        let x = step as f32 * 0.26 - 0.32;
        let lit = 0.6 + 0.4 * pulse(now - f64::from(step) * 9.0, 0.12);
        let chevron = [[x, -0.18], [x + 0.16, -0.36], [x, -0.54]];
        pen.path(&chevron, 0.08, fade(colour, lit.into()));
    }
    let beacon = (now / 70.0).fract();
    let wave = fade(theme::GREEN, 0.6 * (1.0 - beacon)).additive();
    pen.sprite(Sprite::Wave, CENTER, [1.0 + beacon as f32 * 0.9; 2], wave);
}

/// A gem that turns in the air, inside the ring from which it can be reached.
pub fn loot(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.radius = pen.radius.max(12.0);
    dashed_ring(pen, 16, 0.04, fade(GEM, 0.5));
    // A wider ring has no larger gem.
    pen.radius = pen.radius.min(pen.view.length(1.15).max(12.0));
    pen.sprite(Sprite::Blob, [0.05, -0.5], [0.45, 0.2], theme::shadow(0.55));
    let pen = &mut pen.part([0.0, 0.12 + 0.06 * bob(thing, now)], 0.56);
    pen.glow(CENTER, 2.8, fade(GEM, 0.75));
    octahedron(pen, (now * 0.02 % 1.0) as f32);
    let twinkle = f64::from(pulse(now + f64::from(thing.tag.0) * 40.0, 0.05)).powi(6);
    let glint = fade(Color32::WHITE, twinkle).additive();
    pen.sprite(Sprite::Twinkle, [-0.3, 0.4], [1.1; 2], glint);
}

/// `turned` runs from 0 to 1 as each face takes the next one's place.
fn octahedron(pen: &mut Pen, turned: f32) {
    const FACES: u32 = 6;
    const WIDTH: f32 = 0.66;
    let outline: [LocalPoint; 4] = [[0.0, 1.0], [WIDTH, 0.15], [0.0, -1.0], [-WIDTH, 0.15]];
    let angle_of = |edge: u32| {
        let angle = TAU * (edge as f32 + turned - 1.0) / FACES as f32;
        angle.clamp(0.0, TAU / 2.0)
    };
    for face in 0..=FACES / 2 {
        let [left, right] = [face, face + 1].map(|edge| [-WIDTH * angle_of(edge).cos(), 0.15]);
        let light = 0.5 - (left[0] + right[0]) / WIDTH / 4.0;
        pen.facet([left, outline[0], right], theme::pale(GEM, light * 0.9));
        pen.facet([left, right, outline[2]], shade(GEM, 0.55 + 0.5 * light));
    }
    pen.trace(&outline, 0.06, theme::pale(GEM, 0.6));
}

/// A cross.
pub fn repair(pen: &mut Pen, thing: &Thing, now: f64) {
    supply_box(pen, thing, now, theme::GREEN);
    pen.rect([-0.55, 0.55], [-0.17, 0.17], theme::GREEN);
    pen.rect([-0.17, 0.17], [-0.55, 0.55], theme::GREEN);
}

/// Two arrowheads.
pub fn rapid_fire(pen: &mut Pen, thing: &Thing, now: f64) {
    supply_box(pen, thing, now, theme::GOLD);
    for back in [-0.5, 0.0] {
        let arrowhead = [[back, 0.45], [back + 0.6, 0.0], [back, -0.45]];
        pen.convex(&arrowhead, theme::GOLD);
    }
}

pub fn extra_life(pen: &mut Pen, thing: &Thing, now: f64) {
    supply_box(pen, thing, now, theme::CYAN);
    let anchor = Align2::CENTER_CENTER;
    pen.canvas
        .text(pen.at, anchor, "+1", Font::Strong, theme::CYAN);
}

/// A dot in orbit.
pub fn drone_pod(pen: &mut Pen, thing: &Thing, now: f64) {
    supply_box(pen, thing, now, theme::CYAN);
    pen.ring(0.5, 0.08, fade(theme::CYAN, 0.6));
    let dot = Vec2::angled((now * 0.1 % std::f64::consts::TAU) as f32) * 0.5;
    pen.disc(dot.into(), 0.22, theme::CYAN);
}

/// What a pick-up's symbol is painted on.
fn supply_box(pen: &mut Pen, thing: &Thing, now: f64, colour: Color32) {
    pen.at += vec2(0.0, 0.08 * pen.radius * bob(thing, now));
    pen.glow(CENTER, 2.8, fade(colour, 0.6));
    pen.bevelled(&chamfered([-0.95, 0.95], [-0.95, 0.95], 0.35), 0.14, colour);
    pen.convex(
        &chamfered([-0.74, 0.74], [-0.74, 0.74], 0.25),
        shade(colour, 0.16),
    );
}

fn dashed_ring(pen: &mut Pen, dashes: u32, width: f32, colour: Color32) {
    for dash in 0..dashes {
        let at = |along: f32| Vec2::angled(TAU * (dash as f32 + along) / dashes as f32).into();
        pen.path(&[at(0.0), at(0.28), at(0.56)], width, colour);
    }
}

/// Swings slowly between -1 and 1, out of step with other things.
fn bob(thing: &Thing, now: f64) -> f32 {
    pulse(now + f64::from(thing.tag.0) * 9.0, 0.06)
}
