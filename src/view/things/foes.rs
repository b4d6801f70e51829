//! The enemies in space. A foe's progress is how near it is to firing. `now` is in ticks.

use super::ships::{exhaust, hull};
use crate::frame::{Mood, Thing};
use crate::view::pen::{CENTER, LocalPoint, Pen, chamfered, mirrored, pulse, toothed};
use crate::view::screen::{Color32, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};
use std::f32::consts::TAU;

const CRIMSON: Color32 = hex(0xD83C60);
const INDIGO: Color32 = hex(0x6848B8);
const IRON: Color32 = hex(0x584C64);

// Each is a left half, from the nose to the tail.
const RAIDER_CLAWS: [LocalPoint; 7] = [
    [0.1, 0.0],
    [0.3, 0.42],
    [1.15, 0.4],
    [0.3, 1.0],
    [-0.55, 0.82],
    [-0.95, 0.3],
    [-0.8, 0.0],
];
const PHANTOM_WING: [LocalPoint; 6] = [
    [1.1, 0.0],
    [0.15, 0.42],
    [-0.3, 1.15],
    [-1.0, 0.62],
    [-0.5, 0.35],
    [-0.85, 0.0],
];
const WRAITH_WING: [LocalPoint; 11] = [
    [0.6, 0.0],
    [0.5, 0.42],
    [1.15, 0.72],
    [0.45, 1.1],
    [-0.3, 1.15],
    [-0.95, 0.9],
    [-0.45, 0.68],
    [-1.05, 0.45],
    [-0.62, 0.26],
    [-0.8, 0.12],
    [-1.3, 0.0],
];
const WRAITH_BODY: [LocalPoint; 5] = [
    [1.1, 0.0],
    [0.6, 0.26],
    [0.0, 0.36],
    [-0.5, 0.16],
    [-1.0, 0.0],
];

/// In a shadow it lies low, with its engines out.
pub fn raider(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.radius *= 1.1;
    if thing.mood == Mood::InShadow {
        hull(pen, &RAIDER_CLAWS, shade(CRIMSON, 0.42));
        pen.trace(&mirrored(&RAIDER_CLAWS), 0.07, CRIMSON);
        pen.disc([-0.1, 0.0], 0.17, theme::GOLD);
    } else {
        lit_raider(pen, now);
    }
    charge(pen, [0.8, 0.0], 1.3, thing.progress);
}

pub fn lit_raider(pen: &mut Pen, now: f64) {
    pen.glow(CENTER, 2.4, fade(theme::RED, 0.4));
    for y in [-0.45, 0.45] {
        exhaust(pen, [-0.8, y], 0.6 + 0.12 * pulse(now, 1.1), theme::ORANGE);
    }
    hull(pen, &RAIDER_CLAWS, CRIMSON);
    pen.bevelled(&chamfered([-0.75, 0.35], [-0.36, 0.36], 0.2), 0.1, IRON);
    pen.disc([-0.1, 0.0], 0.17, theme::GOLD);
    pen.glow([-0.1, 0.0], 0.8, theme::ORANGE);
}

pub fn phantom(pen: &mut Pen, thing: &Thing, now: f64) {
    if thing.mood == Mood::Cloaked {
        shimmer(pen, &mirrored(&PHANTOM_WING), theme::VIOLET, now);
    } else {
        pen.glow(CENTER, 2.6, fade(theme::VIOLET, 0.6));
        hull(pen, &PHANTOM_WING, INDIGO);
        let chevron = [[-0.45, 0.75], [0.4, 0.0], [-0.45, -0.75]];
        pen.path(&chevron, 0.1, pale(theme::VIOLET, 0.5));
        pen.glow([0.3, 0.0], 0.7, Color32::WHITE);
    }
    charge(pen, [1.1, 0.0], 1.3, thing.progress);
}

/// Its eyes show even through its cloak.
pub fn wraith(pen: &mut Pen, thing: &Thing, now: f64) {
    if thing.mood == Mood::Cloaked {
        shimmer(pen, &mirrored(&WRAITH_WING), theme::VIOLET, now);
        shimmer(pen, &mirrored(&WRAITH_BODY), theme::VIOLET, now);
    } else {
        pen.glow(CENTER, 2.3, fade(theme::VIOLET, 0.7));
        hull(pen, &WRAITH_WING, shade(INDIGO, 0.85));
        for side in [-1.0, 1.0] {
            for rib in [[0.85, 0.74], [0.2, 1.0], [-0.6, 0.9], [-0.75, 0.45]] {
                let tip = [rib[0], side * rib[1]];
                pen.line([0.05, side * 0.3], tip, 0.03, pale(theme::VIOLET, 0.4));
                pen.glow(tip, 0.25, theme::VIOLET);
            }
        }
        hull(pen, &WRAITH_BODY, hex(0xC8C0E8));
    }
    for side in [-1.0, 1.0] {
        let eye = [[0.68, side * 0.07], [0.42, side * 0.24], [0.4, side * 0.09]];
        pen.convex(&eye, theme::RED);
        pen.glow([0.5, side * 0.14], 0.4, theme::RED);
    }
    charge(pen, [1.1, 0.0], 0.9, thing.progress);
}

/// Its lamp shows even through its cloak, and races once its fuse is lit.
pub fn mine(pen: &mut Pen, thing: &Thing, now: f64) {
    const SPIKES: u32 = 8;
    let own_time = now + f64::from(thing.tag.0) * 37.0;
    pen.turn((own_time * 0.01 % std::f64::consts::TAU) as f32);
    let mut outline = Vec::new();
    for corner in 0..2 * SPIKES {
        let reach = if corner.is_multiple_of(2) { 1.4 } else { 0.8 };
        let spoke = Vec2::angled(TAU * corner as f32 / (2 * SPIKES) as f32);
        outline.push((spoke * reach).into());
    }
    if thing.mood == Mood::Cloaked {
        shimmer(pen, &outline, theme::ORANGE, own_time);
    } else {
        pen.glow(CENTER, 2.8, fade(theme::ORANGE, 0.5));
        pen.outlined(&outline, hex(0xE8A040));
        pen.ball(CENTER, 0.82, IRON);
    }
    let speed = if thing.progress > 0.0 { 0.5 } else { 0.07 };
    let lamp = 0.65 + 0.35 * f64::from(pulse(own_time, speed));
    pen.glow(CENTER, 1.7, fade(theme::RED, lamp));
    pen.disc(CENTER, 0.24, pale(theme::RED, 0.3));
    if thing.progress > 0.0 {
        pen.arc(1.8, 1.0 - thing.progress as f32, 0.22, theme::GOLD);
    }
}

/// A ring of eight guns round one eye.
pub fn warden(pen: &mut Pen, thing: &Thing, now: f64) {
    const GUNS: u32 = 8;
    pen.glow(CENTER, 2.0, fade(theme::RED, 0.45));
    pen.outlined(&toothed(16, 0.86), shade(IRON, 0.7));
    for _ in 0..GUNS {
        pen.bevelled(
            &chamfered([0.6, 1.1], [-0.07, 0.07], 0.02),
            0.03,
            theme::STEEL,
        );
        let armour = [[0.46, 0.17], [0.46, -0.17], [0.84, -0.29], [0.84, 0.29]];
        pen.bevelled(&armour, 0.05, shade(CRIMSON, 0.85));
        pen.line([0.56, 0.0], [0.75, 0.0], 0.04, theme::GOLD);
        charge(pen, [1.1, 0.0], 0.4, thing.progress);
        pen.turn(TAU / GUNS as f32);
    }
    pen.face(thing.aim);
    pen.ball(CENTER, 0.44, IRON);
    pen.disc([0.12, 0.0], 0.27, theme::OUTLINE);
    pen.disc([0.14, 0.0], 0.21, theme::AMBER);
    pen.glow([0.14, 0.0], 0.6, theme::ORANGE);
    let pupil = [[0.34, 0.0], [0.16, 0.06], [-0.02, 0.0], [0.16, -0.06]];
    pen.convex(&pupil, theme::OUTLINE);
    if thing.mood == Mood::Locked {
        let strength = 0.8 + 0.15 * f64::from(pulse(now, 0.12));
        let field = fade(theme::VIOLET, strength);
        pen.disc(CENTER, 1.2, fade(field, 0.25));
        pen.sprite(Sprite::Wave, CENTER, [1.34; 2], field.additive());
        pen.ring(1.2, 0.03, pale(field, 0.5));
    }
}

/// It goes dark while the radar jams it.
pub fn relay(pen: &mut Pen, thing: &Thing, now: f64) {
    let mut colour = theme::FAINT;
    if thing.mood != Mood::Painted {
        colour = pale(theme::VIOLET, 0.2);
        pen.glow(CENTER, 4.0, theme::VIOLET);
        pen.turn((now * 0.04 % std::f64::consts::TAU) as f32);
    }
    for _ in 0..3 {
        let dish = [[0.9, 0.62], [0.62, 0.0], [0.9, -0.62], [1.3, 0.0]];
        pen.line(CENTER, [0.8, 0.0], 0.16, theme::STEEL);
        pen.outlined(&dish, colour);
        pen.turn(TAU / 3.0);
    }
    pen.ball(CENTER, 0.5, colour);
}

/// Round what the radar has lit.
pub fn brackets(pen: &mut Pen) {
    let margin = pen.view.length(0.5) / pen.radius;
    let corner = 1.0 + margin;
    let width = pen.view.length(0.08) / pen.radius;
    pen.forward = Vec2::X;
    for _ in 0..4 {
        let bracket = [
            [corner, corner - margin],
            [corner, corner],
            [corner - margin, corner],
        ];
        pen.path(&bracket, width, theme::GREEN);
        pen.turn(TAU / 4.0);
    }
}

/// What a cloak leaves on show: enough to steer by.
fn shimmer(pen: &mut Pen, outline: &[LocalPoint], colour: Color32, now: f64) {
    let strength = 0.7 + 0.15 * f64::from(pulse(now, 0.07));
    let mut corners = pen.points(outline);
    pen.canvas.fill(&corners, fade(theme::NIGHT, 0.4));
    corners.extend(corners.first().copied());
    pen.canvas.path(corners, 1.5, fade(colour, strength));
    let radius = 1.5 + 0.12 * pulse(now, 0.11);
    pen.sprite(
        Sprite::Wave,
        CENTER,
        [radius; 2],
        fade(colour, 0.1).additive(),
    );
}

/// A muzzle that brightens before it fires.
fn charge(pen: &mut Pen, muzzle: LocalPoint, size: f32, progress: f64) {
    if progress > 0.0 {
        let radius = size * (0.4 + 0.6 * progress as f32);
        pen.glow(muzzle, radius, theme::RED);
        pen.sprite(Sprite::Twinkle, muzzle, [radius; 2], theme::GOLD.additive());
    }
}
