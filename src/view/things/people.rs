//! People from above. `now` is in ticks.

use crate::frame::{Gait, Mood, Thing};
use crate::view::pen::{CENTER, LocalPoint, Pen, ellipse, pulse};
use crate::view::screen::{Color32, Vec2, flip_y, vec2};
use crate::view::theme::{self, fade, hex, pale, shade};

/// In points.
const LEAST_RADIUS: f32 = 3.0;
/// A figure is drawn this much wider than its collider, so that it reads at a glance.
const OVERSIZE: f32 = 1.2;
/// Of two steps, in world units.
const STRIDE: f64 = 1.7;
/// In units a second. At this speed and over, a stride is at its longest.
const FULL_SPEED: f64 = 2.0;

const SUIT: Color32 = hex(0x245C78);
const UNIFORM: Color32 = hex(0xE07838);
const SKIN: Color32 = hex(0xF0C8A0);
const BOOT: Color32 = hex(0x303444);

pub fn thief(pen: &mut Pen, thing: &Thing, now: f64) {
    if pen.radius == 0.0 {
        point_marker(pen);
        return;
    }
    pose(pen, thing);
    pen.glow(CENTER, 3.0, fade(theme::CYAN, 0.3));
    let gait = gait_of(thing, now);
    let swing = swing(gait, thing.mood);
    feet(pen, swing);
    scarf(pen, gait, now);
    masked_figure(pen, swing, SUIT, theme::CYAN);
}

/// The thief that walks a found route. It never stands still.
pub fn ghost(pen: &mut Pen, thing: &Thing, now: f64) {
    if pen.radius == 0.0 {
        point_marker(pen);
        return;
    }
    pose(pen, thing);
    let swing = swing(steady_gait(thing, now), Mood::Moving);
    // The floor shows through it, so that it is never taken for the player.
    let mist = fade(hex(0xD0F0FF), 0.45);
    pen.glow(CENTER, 3.0, fade(theme::GLASS, 0.45));
    for side in [-1.0, 1.0] {
        pen.disc([0.32 - side * swing * 0.55, side * 0.95], 0.2, mist);
    }
    let shoulders = ellipse([-0.08, 0.0], [0.52, 0.95]);
    pen.convex(&shoulders, fade(mist, 0.6));
    pen.trace(&shoulders, 0.08, mist);
    pen.disc([0.14, 0.0], 0.54, mist);
    for side in [-1.0, 1.0] {
        pen.disc([0.44, side * 0.2], 0.12, theme::TEXT);
    }
}

/// The thief's double, which flickers.
pub fn echo(pen: &mut Pen, thing: &Thing, now: f64) {
    pose(pen, thing);
    pen.glow(
        CENTER,
        3.4,
        fade(theme::VIOLET, 0.7 + 0.2 * f64::from(pulse(now, 0.5))),
    );
    masked_figure(
        pen,
        swing(thing.gait, thing.mood),
        hex(0x7868C8),
        hex(0xD8C8FF),
    );
    pen.ring(1.5, 0.08, fade(theme::VIOLET, 0.7));
}

pub fn guard(pen: &mut Pen, thing: &Thing, now: f64) {
    pose(pen, thing);
    let swing = swing(gait_of(thing, now), thing.mood);
    feet(pen, swing);
    arm(pen, [0.1 - swing * 0.55, 0.92], UNIFORM, SKIN);
    // The other hand holds a torch out in front.
    arm(pen, [0.78, -0.52], UNIFORM, SKIN);
    pen.line([0.7, -0.5], [1.3, -0.4], 0.26, BOOT);
    pen.glow([1.35, -0.4], 1.3, pale(theme::AMBER, 0.4));
    shoulders(pen, swing, UNIFORM);
    for side in [-1.0, 1.0] {
        pen.line([-0.08, side * 0.58], [-0.08, side * 0.9], 0.24, theme::GOLD);
    }
    pen.outlined(&ellipse([0.42, 0.0], [0.42, 0.44]), theme::OUTLINE);
    pen.ball([0.02, 0.0], 0.56, hex(0x445078));
    pen.disc([0.36, 0.0], 0.13, theme::GOLD);
}

/// A player who is a point, and has no size to draw.
fn point_marker(pen: &mut Pen) {
    pen.radius = 6.0;
    pen.glow(CENTER, 4.0, fade(theme::CYAN, 0.6));
    pen.disc(CENTER, 1.0, theme::CYAN);
    pen.ring(1.8, 0.25, fade(theme::CYAN, 0.6));
}

fn pose(pen: &mut Pen, thing: &Thing) {
    pen.face(thing.aim);
    pen.radius = pen.radius.max(LEAST_RADIUS) * OVERSIZE;
}

/// Somebody who is posed, as in the editor or an old replay, has no gait of their own.
fn gait_of(thing: &Thing, now: f64) -> Gait {
    if thing.gait == Gait::default() && thing.mood == Mood::Moving {
        return steady_gait(thing, now);
    }
    thing.gait
}

fn steady_gait(thing: &Thing, now: f64) -> Gait {
    Gait {
        distance: now * 0.06,
        velocity: thing.aim.direction() * 3.6,
    }
}

/// How far the left foot is ahead, from -1 to 1.
fn swing(gait: Gait, mood: Mood) -> f32 {
    let mut length = (gait.velocity.length() / FULL_SPEED).min(1.0);
    if mood == Mood::Calm {
        length *= 0.5;
    }
    ((gait.distance / STRIDE * std::f64::consts::TAU).sin() * length) as f32
}

fn feet(pen: &mut Pen, swing: f32) {
    for side in [-1.0, 1.0] {
        let boot = ellipse([0.12 + side * swing * 0.72, side * 0.36], [0.4, 0.22]);
        pen.outlined(&boot, BOOT);
    }
}

fn arm(pen: &mut Pen, hand: [f32; 2], sleeve: Color32, glove: Color32) {
    let shoulder = [0.0, 0.72 * hand[1].signum()];
    pen.line(shoulder, hand, 0.48, theme::OUTLINE);
    pen.line(shoulder, hand, 0.34, sleeve);
    pen.ball(hand, 0.2, glove);
}

/// They twist against the feet.
fn shoulders(pen: &mut Pen, swing: f32, cloth: Color32) {
    let pen = &mut pen.part([-0.08, 0.0], 1.0);
    pen.turn(swing * 0.2);
    pen.outlined(&ellipse(CENTER, [0.52, 0.95]), shade(cloth, 0.8));
    pen.convex(&ellipse([0.04, 0.0], [0.36, 0.82]), cloth);
}

fn masked_figure(pen: &mut Pen, swing: f32, suit: Color32, trim: Color32) {
    for side in [-1.0, 1.0] {
        arm(pen, [0.32 - side * swing * 0.55, side * 0.86], suit, trim);
    }
    shoulders(pen, swing, suit);
    pen.disc([-0.04, 0.0], 0.68, shade(trim, 0.85));
    pen.ball([0.14, 0.0], 0.54, hex(0xE4F4FC));
    pen.outlined(&ellipse([0.44, 0.0], [0.2, 0.46]), theme::OUTLINE);
    for side in [-1.0, 1.0] {
        pen.disc([0.47, side * 0.2], 0.12, trim);
    }
}

/// It leaves the back of the neck, and then streams along the way that the thief has come.
fn scarf(pen: &mut Pen, gait: Gait, now: f64) {
    const JOINTS: u32 = 9;
    let wind = pen.local(flip_y(-gait.velocity)) / 4.0;
    let speed = wind.length().min(1.0);
    let stream = (wind + vec2(-0.15, 0.1)).normalized();
    let mut left: Vec<LocalPoint> = Vec::new();
    let mut right: Vec<LocalPoint> = Vec::new();
    let mut at = vec2(-0.4, 0.0);
    for joint in 0..=JOINTS {
        let along = joint as f32 / JOINTS as f32;
        let way = (Vec2::LEFT * (1.0 - along) + stream * along * 2.0).normalized();
        let wave = pulse(now - f64::from(joint) * 3.0, 0.3) * along * 0.4 * speed;
        let half_width = 0.24 - 0.1 * along;
        left.push((at + way.rot90() * (wave + half_width)).into());
        right.push((at + way.rot90() * (wave - half_width)).into());
        at += way * (0.13 + 0.22 * speed);
    }
    left.extend(right.into_iter().rev());
    pen.outlined(&left, theme::CYAN);
}
