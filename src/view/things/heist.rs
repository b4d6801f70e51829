//! What only a heist has: hatches, a shut exit, coins, and where the thief was last seen. `now` is in ticks.

use crate::frame::{Look, Mood, Thing};
use crate::view::moment::Moment;
use crate::view::pen::{CENTER, Pen, chamfered, ellipse, pulse};
use crate::view::screen::Color32;
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, shade};

const IRON: Color32 = hex(0x566078);

pub fn draw(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    match thing.look {
        Look::Hatch => hatch(pen, thing, moment.backdrop_time()),
        Look::Coin => coin(pen, thing, moment.now),
        _ => last_seen(pen, thing),
    }
}

/// Its two leaves slide apart with its progress, and show the stairs that a guard comes up.
fn hatch(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.bevelled(&chamfered([-1.1, 1.1], [-1.1, 1.1], 0.2), 0.12, IRON);
    pen.rect([-0.88, 0.88], [-0.88, 0.88], theme::OUTLINE);
    for step in 0..4 {
        let top = 0.84 - step as f32 * 0.42;
        let tread = shade(theme::ORANGE, 0.6 - step as f32 * 0.14);
        pen.rect([-0.8, 0.8], [top - 0.3, top], tread);
    }
    let gap = 0.03 + 0.8 * thing.progress as f32;
    pen.rect([-0.86, -gap], [-0.86, 0.86], shade(IRON, 0.75));
    pen.rect([gap, 0.86], [-0.86, 0.86], shade(IRON, 0.75));
    if thing.progress == 0.0 {
        guard_badge(pen);
    }
    if thing.mood == Mood::Siren {
        let strength = 0.6 + 0.3 * f64::from(pulse(now, 0.2));
        pen.glow(CENTER, 2.6, fade(theme::RED, strength));
    }
    for corner in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
        pen.disc(corner, 0.13, theme::RED);
    }
}

/// A shield in the colours of a guard's uniform.
fn guard_badge(pen: &mut Pen) {
    let shield = [
        [-0.42, 0.5],
        [-0.42, -0.12],
        [0.0, -0.58],
        [0.42, -0.12],
        [0.42, 0.5],
    ];
    pen.outlined(&shield, shade(theme::ORANGE, 0.85));
    pen.disc([0.0, 0.08], 0.16, theme::GOLD);
}

/// Bars lie across it while the alarm sounds.
pub fn shut_exit(pen: &mut Pen) {
    pen.disc(CENTER, 0.95, fade(hex(0x2A0810), 0.9));
    for across in [-0.6_f32, -0.2, 0.2, 0.6] {
        let half = (0.9 - across * across).sqrt();
        pen.line([across, -half], [across, half], 0.12, IRON);
    }
    pen.ring(0.95, 0.1, theme::RED);
    pen.rect([-0.85, 0.85], [-0.28, 0.28], theme::RED);
    pen.canvas.sign(pen.at, "SHUT", theme::OUTLINE);
}

/// It spins while it is moving, and dwindles at the end of its progress.
fn coin(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.radius = pen.radius.max(4.0) * (10.0 - 10.0 * thing.progress as f32).min(1.0);
    let width = match thing.mood {
        Mood::Moving => pulse(now, 0.5).abs().max(0.2),
        _ => 1.0,
    };
    pen.glow(CENTER, 3.5, fade(theme::GOLD, 0.55));
    pen.outlined(&ellipse(CENTER, [width, 1.0]), theme::AMBER);
    pen.convex(&ellipse(CENTER, [0.68 * width, 0.68]), theme::GOLD);
    let glint = fade(Color32::WHITE, f64::from(pulse(now, 0.09)).powi(6)).additive();
    pen.sprite(Sprite::Twinkle, [-0.4, 0.4], [2.4; 2], glint);
}

/// The thief in outline, inside a ring that runs out with the search.
fn last_seen(pen: &mut Pen, thing: &Thing) {
    pen.disc(CENTER, 2.0, theme::shadow(0.45));
    pen.ring(2.0, 0.08, fade(theme::RED, 0.5));
    pen.arc(2.0, 1.0 - thing.progress as f32, 0.22, theme::RED);
    pen.face(thing.aim);
    pen.trace(&ellipse([-0.1, 0.0], [0.55, 1.05]), 0.12, theme::TEXT);
    pen.disc([0.15, 0.0], 0.58, shade(theme::RED, 0.45));
    pen.part([0.15, 0.0], 1.0).ring(0.58, 0.12, theme::TEXT);
    pen.path(&[[1.1, 0.4], [1.5, 0.0], [1.1, -0.4]], 0.14, theme::TEXT);
}
