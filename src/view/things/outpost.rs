//! The fittings of Blind Spot's outpost, and its marks. `now` is in ticks.

use crate::frame::{Look, Mood, Thing};
use crate::geometry::deg;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, centered, chamfered, pulse, spaced};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};
use std::f32::consts::TAU;

const CASING: Color32 = hex(0x566078);
const WARNING: Color32 = hex(0xE8B030);

/// A shutter between two posts.
pub fn door(pen: &mut Pen, thing: &Thing, now: f64) {
    let size = thing.shape.bounds().size();
    pen.radius = pen.view.length(1.0);
    pen.face(deg(if size.y > size.x { 90.0 } else { 0.0 }));
    let half = vec2(size.max_element() as f32, size.min_element() as f32) / 2.0;
    pen.sprite(
        Sprite::Blob,
        CENTER,
        (half + Vec2::splat(0.7)).into(),
        theme::shadow(0.5),
    );
    pen.bevelled(&centered(half), half.y * 0.2, CASING);
    let inner = half.y * 0.55;
    for x in spaced(half.x - 0.3, 0.5) {
        pen.line([x - 0.1, -inner], [x + 0.1, inner], 0.18, WARNING);
    }
    let lamp = fade(theme::RED, 0.75 + 0.2 * f64::from(pulse(now, 0.08)));
    for x in [-half.x + 0.14, half.x - 0.14] {
        pen.disc([x, 0.0], 0.09, theme::RED);
        pen.glow([x, 0.0], 0.6, lamp);
    }
}

/// A turbine in a cage.
pub fn generator(pen: &mut Pen, now: f64) {
    let spark = hex(0xB0FFD8);
    pen.sprite(Sprite::Blob, [0.1, -0.25], [1.8; 2], theme::shadow(0.6));
    pen.bevelled(&chamfered([-1.0, 1.0], [-1.0, 1.0], 0.2), 0.12, CASING);
    for corner in centered(Vec2::splat(0.72)) {
        pen.ball(corner, 0.14, hex(0xD88848));
    }
    pen.disc(CENTER, 0.66, theme::OUTLINE);
    pen.ring(0.66, 0.08, WARNING);
    pen.glow(
        CENTER,
        1.5,
        fade(spark, 0.6 + 0.15 * f64::from(pulse(now, 0.21))),
    );
    let bolt = [
        [0.14, 0.5],
        [-0.26, -0.08],
        [-0.02, -0.08],
        [-0.14, -0.5],
        [0.26, 0.1],
        [0.02, 0.1],
    ];
    let corners = pen.points(&bolt);
    pen.canvas.fill(&corners, spark);
    pen.canvas.outline(corners, 1.0, Color32::WHITE);
}

/// Red, with a flame on its lid.
pub fn drum(pen: &mut Pen) {
    let paint = hex(0xD84830);
    pen.sprite(Sprite::Blob, [0.15, -0.35], [1.7; 2], theme::shadow(0.6));
    pen.ball(CENTER, 1.0, paint);
    pen.disc(CENTER, 0.74, shade(paint, 0.62));
    pen.ring(0.74, 0.07, pale(paint, 0.35));
    pen.disc([0.0, -0.16], 0.3, theme::GOLD);
    pen.convex(&[[-0.28, -0.05], [0.28, -0.05], [0.06, 0.55]], theme::GOLD);
    pen.disc([0.0, -0.22], 0.13, paint);
}

/// A burnt-out hull, heaped high enough to hide behind.
pub fn wreck(pen: &mut Pen, thing: &Thing, now: f64) {
    let iron = hex(0x585058);
    let random = |index| noise(thing.tag.0, index);
    pen.bevelled(
        &chamfered([-0.95, 0.95], [-0.9, 0.9], 0.5),
        0.16,
        shade(iron, 0.7),
    );
    for plate in 0..5 {
        let angle = TAU * (plate as f32 + random(plate)) / 5.0;
        let pen = &mut pen.part((Vec2::angled(angle) * 0.52).into(), 0.42);
        pen.turn(TAU * random(plate + 9));
        let scrap = iron.lerp_to_gamma(hex(0x884038), random(plate + 20));
        pen.bevelled(
            &[[1.0, -0.3], [0.6, 0.7], [-0.9, 0.5], [-0.6, -0.7]],
            0.18,
            scrap,
        );
    }
    pen.disc(CENTER, 0.3, theme::OUTLINE);
    let ember = 0.6 + 0.2 * pulse(now, 0.17) + 0.1 * pulse(now, 0.41);
    pen.glow(CENTER, 0.8, fade(hex(0xFF6020), ember.into()));
    pen.turn(TAU * random(30));
    pen.path(&[[0.2, 0.0], [0.8, 0.05], [1.15, 0.35]], 0.17, iron);
}

/// Four brackets. They close in as a camera locks on, and a dial in them runs down as a mark fades.
pub fn mark(pen: &mut Pen, thing: &Thing) {
    let progress = thing.progress.clamp(0.0, 1.0) as f32;
    let (colour, spread) = match (thing.look, thing.mood) {
        (Look::Lock, Mood::Hacked) => (Color32::WHITE, 1.2),
        (Look::Lock, _) => (theme::GOLD, 2.3 - 1.3 * progress),
        (_, Mood::Hacked) => (pale(theme::CYAN, 0.6), 1.0),
        (_, Mood::Asleep) => (theme::FAINT, 1.0),
        _ => (pale(theme::RED, 0.15), 1.0),
    };
    let width = pen.view.length(0.085) / pen.radius;
    for _ in 0..4 {
        let bracket = [
            [spread, spread - 0.45],
            [spread, spread],
            [spread - 0.45, spread],
        ];
        pen.path(&bracket, width * 1.9, theme::shadow(0.55));
        pen.path(&bracket, width, colour);
        pen.turn(TAU / 4.0);
    }
    if thing.look == Look::Lock {
        return;
    }
    pen.glow(CENTER, 2.2, fade(colour, 0.35));
    if progress > 0.0 {
        pen.arc(0.62, 1.0 - progress, width * 1.2, colour);
        pen.line([-0.28, 0.0], [0.28, 0.0], width, colour);
        pen.line([0.0, -0.28], [0.0, 0.28], width, colour);
    }
}
