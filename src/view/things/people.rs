//! People from above.

use super::pen::{LocalPoint, Pen, pulse};
use crate::frame::{Mood, Thing};
use crate::view::screen::Color32;
use crate::view::theme::{self, dim, fade};

/// In points.
const LEAST_RADIUS: f32 = 3.0;
const CAP_PEAK: [LocalPoint; 4] = [[0.35, 0.5], [0.95, 0.32], [0.95, -0.32], [0.35, -0.5]];

pub fn thief(pen: &mut Pen, thing: &Thing, now: f64) {
    if pen.radius == 0.0 {
        point_marker(pen);
        return;
    }
    pose(pen, thing);
    pen.glow(2.8, theme::CYAN, 0.3);
    body(pen, theme::CYAN, stride(thing, now));
    mask(pen);
}

/// The thief that walks a found route. It never stands still.
pub fn ghost(pen: &mut Pen, thing: &Thing, now: f64) {
    if pen.radius == 0.0 {
        point_marker(pen);
        return;
    }
    pose(pen, thing);
    body(pen, dim(theme::CYAN, 0.62), walking_stride(now));
    mask(pen);
}

pub fn guard(pen: &mut Pen, thing: &Thing, now: f64) {
    pose(pen, thing);
    body(pen, theme::ORANGE, stride(thing, now));
    pen.convex(&CAP_PEAK, dim(theme::ORANGE, 0.55));
    pen.disc([0.1, 0.0], 0.16, theme::GOLD);
}

/// A player who is a point, and has no size to draw.
fn point_marker(pen: &mut Pen) {
    pen.radius = 6.0;
    pen.glow(4.0, theme::CYAN, 0.4);
    pen.outlined_disc(1.0, theme::CYAN, 0.9);
    pen.ring(1.8, fade(theme::CYAN, 0.6));
}

fn pose(pen: &mut Pen, thing: &Thing) {
    pen.face(thing.aim);
    pen.radius = pen.radius.max(LEAST_RADIUS);
}

/// How far the left hand is ahead, and the right behind.
fn stride(thing: &Thing, now: f64) -> f32 {
    if thing.mood == Mood::Calm {
        return 0.0;
    }
    walking_stride(now)
}

fn walking_stride(now: f64) -> f32 {
    pulse(now, 0.3) * 0.5
}

/// Hands, shoulders and head.
fn body(pen: &mut Pen, colour: Color32, stride: f32) {
    pen.disc([0.3 + stride, 0.8], 0.3, colour);
    pen.disc([0.3 - stride, -0.8], 0.3, colour);
    pen.outlined_disc(0.95, colour, 0.36);
    pen.disc([0.1, 0.0], 0.58, colour);
}

fn mask(pen: &mut Pen) {
    pen.rect([0.2, 0.55], [-0.52, 0.52], theme::NIGHT);
    pen.disc([0.39, -0.22], 0.11, theme::TEXT);
    pen.disc([0.39, 0.22], 0.11, theme::TEXT);
}
