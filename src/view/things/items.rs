//! The start, the exit, and the things that are picked up.

use super::pen::{LocalPoint, Pen, pulse};
use crate::frame::{Mood, Thing};
use crate::view::font::Font;
use crate::view::screen::{Align2, Color32, Pos2, Vec2, vec2};
use crate::view::theme::{self, dim, fade};

const GEM: [LocalPoint; 5] = [
    [-0.28, 0.36],
    [0.28, 0.36],
    [0.5, 0.1],
    [0.0, -0.48],
    [-0.5, 0.1],
];
const LEFT_FACET: [LocalPoint; 3] = [[-0.5, 0.1], [-0.17, 0.1], [0.0, -0.48]];
const RIGHT_FACET: [LocalPoint; 3] = [[0.5, 0.1], [0.17, 0.1], [0.0, -0.48]];
const TOP_FACET: [LocalPoint; 3] = [[-0.17, 0.1], [0.0, 0.36], [0.17, 0.1]];

pub fn start(pen: &mut Pen) {
    pen.radius = pen.radius.max(6.0);
    pen.ring(1.5, fade(theme::CYAN, 0.3));
}

pub fn exit(pen: &mut Pen, thing: &Thing, now: f64) {
    if thing.mood == Mood::Locked {
        locked_exit(pen);
        return;
    }
    pen.outlined_disc(0.95, theme::GREEN, 0.22);
    pen.ring(1.12 + 0.07 * bob(thing, now), fade(theme::GREEN, 0.45));
    exit_sign(pen, pen.at, theme::GREEN);
}

fn locked_exit(pen: &mut Pen) {
    let colour = dim(theme::GREEN, 0.5);
    pen.outlined_disc(0.95, colour, 0.1);

    // A padlock, under the sign.
    let shackle = pen.point([0.0, -0.42]);
    pen.rect([-0.17, 0.17], [-0.68, -0.42], colour);
    pen.canvas.ring(shackle, pen.radius * 0.11, 1.4, colour);

    exit_sign(pen, pen.at - vec2(0.0, 3.0), dim(theme::GREEN, 0.8));
}

fn exit_sign(pen: &mut Pen, at: Pos2, colour: Color32) {
    let anchor = Align2::CENTER_CENTER;
    pen.canvas.text(at, anchor, "EXIT", Font::Small, colour);
}

pub fn loot(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.radius = pen.radius.max(12.0);
    pen.glow(1.25, theme::GOLD, 0.3);
    pen.at.y += bob(thing, now) * 1.5;
    pen.convex(&GEM, theme::GOLD);
    pen.convex(&LEFT_FACET, theme::AMBER);
    pen.convex(&RIGHT_FACET, dim(theme::AMBER, 0.8));
    pen.convex(&TOP_FACET, theme::TEXT);
}

/// A cross.
pub fn repair(pen: &mut Pen, thing: &Thing, now: f64) {
    badge(pen, thing, now, theme::GREEN);
    pen.rect([-0.55, 0.55], [-0.17, 0.17], theme::GREEN);
    pen.rect([-0.17, 0.17], [-0.55, 0.55], theme::GREEN);
}

/// Two arrowheads.
pub fn rapid_fire(pen: &mut Pen, thing: &Thing, now: f64) {
    badge(pen, thing, now, theme::GOLD);
    for back in [-0.5, 0.0] {
        let arrowhead = [[back, 0.45], [back + 0.6, 0.0], [back, -0.45]];
        pen.convex(&arrowhead, theme::GOLD);
    }
}

pub fn extra_life(pen: &mut Pen, thing: &Thing, now: f64) {
    badge(pen, thing, now, theme::CYAN);
    let anchor = Align2::CENTER_CENTER;
    pen.canvas
        .text(pen.at, anchor, "+1", Font::Strong, theme::CYAN);
}

/// A dot in orbit.
pub fn drone_pod(pen: &mut Pen, thing: &Thing, now: f64) {
    badge(pen, thing, now, theme::CYAN);
    pen.ring(0.55, fade(theme::CYAN, 0.6));
    let dot = Vec2::angled(now as f32 * 0.1) * 0.55;
    pen.disc(dot.into(), 0.22, theme::CYAN);
}

/// The glowing disc behind a pick-up's symbol.
fn badge(pen: &mut Pen, thing: &Thing, now: f64, colour: Color32) {
    pen.glow(2.0 + 0.2 * bob(thing, now), colour, 0.3);
    pen.outlined_disc(1.0, colour, 0.2);
}

/// Swings slowly between -1 and 1, out of step with other things.
fn bob(thing: &Thing, now: f64) -> f32 {
    pulse(now + f64::from(thing.tag.0) * 9.0, 0.06)
}
