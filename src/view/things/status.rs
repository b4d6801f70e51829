//! What goes with a thing of any look: its health, its shield, and what it is thinking.

use super::pen::{Pen, pulse};
use super::properties::{Health, Properties};
use crate::frame::{Mood, Thing};
use crate::view::font::Font;
use crate::view::screen::{Align2, Color32, vec2};
use crate::view::theme;

// In points.
const GAP: f32 = 9.0;
const BAR_LENGTH: f32 = 28.0;

pub fn draw(pen: &mut Pen, thing: &Thing, now: f64) {
    if has_health_bar(thing) {
        health_bar(pen, thing.health);
    }
    match thing.mood {
        Mood::Shielded => shield(pen, now),
        Mood::Curious => sign_above(pen, "?", theme::GOLD),
        Mood::Alarmed => sign_above(pen, "!", theme::RED),
        Mood::Calm | Mood::Moving | Mood::Cloaked | Mood::Locked | Mood::Selected => {}
    }
}

fn has_health_bar(thing: &Thing) -> bool {
    let uses_bar = Properties::of(thing.look).health == Health::Bar;
    uses_bar && thing.health < 1.0 && thing.mood != Mood::Cloaked
}

fn health_bar(pen: &mut Pen, health: f64) {
    let left = pen.at + vec2(-BAR_LENGTH / 2.0, pen.radius + GAP);
    let right = left + vec2(BAR_LENGTH, 0.0);
    let level = left + vec2(BAR_LENGTH * health as f32, 0.0);
    let colour = if health > 0.4 {
        theme::GREEN
    } else {
        theme::RED
    };
    pen.canvas.line(left, right, 3.0, theme::HOVER);
    pen.canvas.line(left, level, 3.0, colour);
}

fn shield(pen: &mut Pen, now: f64) {
    let opacity = 0.55 + 0.25 * f64::from(pulse(now, 0.25));
    pen.ring(1.75, theme::fade(theme::CYAN, opacity));
}

fn sign_above(pen: &mut Pen, sign: &str, colour: Color32) {
    let at = pen.at - vec2(0.0, pen.radius + GAP);
    let anchor = Align2::CENTER_BOTTOM;
    pen.canvas.text(at, anchor, sign, Font::Heading, colour);
}
