//! What goes with a thing of any look: its health, its shield, and what it is thinking.

use super::foes;
use super::properties::{Health, Properties};
use crate::frame::{Mood, Thing};
use crate::view::font::Font;
use crate::view::pen::{CENTER, Pen, pulse};
use crate::view::screen::{Align2, Color32, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme;

// In points.
const GAP: f32 = 9.0;
const BAR_LENGTH: f32 = 28.0;
const BADGE_RADIUS: f32 = 9.0;

pub fn draw(pen: &mut Pen, thing: &Thing, now: f64) {
    if has_health_bar(thing) {
        health_bar(pen, thing.health);
    }
    match thing.mood {
        Mood::Shielded => shield(pen, now),
        Mood::Painted => foes::brackets(pen),
        Mood::Curious => badge_above(pen, "?", theme::GOLD),
        Mood::Chasing => badge_above(pen, "!", theme::ORANGE),
        Mood::Alarmed => badge_above(pen, "!", theme::RED),
        _ => {}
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
        theme::TEXT
    } else {
        theme::RED
    };
    let overhang = vec2(1.0, 0.0);
    pen.canvas
        .line(left - overhang, right + overhang, 4.5, theme::shadow(0.7));
    pen.canvas.line(left, level, 2.5, colour);
}

/// `now` is in ticks.
fn shield(pen: &mut Pen, now: f64) {
    let opacity = 0.55 + 0.2 * f64::from(pulse(now, 0.25));
    let bubble = theme::fade(theme::CYAN, opacity).additive();
    pen.sprite(Sprite::Wave, CENTER, [1.95; 2], bubble);
}

pub fn badge_above(pen: &mut Pen, sign: &str, colour: Color32) {
    let above = pen.at - vec2(0.0, pen.radius + GAP + BADGE_RADIUS);
    let at = above.max(pen.view.area.min + vec2(BADGE_RADIUS, BADGE_RADIUS));
    let canvas = &mut *pen.canvas;
    canvas.disc(at, BADGE_RADIUS + 1.5, theme::OUTLINE);
    canvas.disc(at, BADGE_RADIUS, colour);
    canvas.text(
        at,
        Align2::CENTER_CENTER,
        sign,
        Font::Strong,
        theme::OUTLINE,
    );
}
