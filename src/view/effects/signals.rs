//! Effects that tell the player something.

use super::burst::{Burst, Phase};
use crate::view::font::Font;
use crate::view::options::Motion;
use crate::view::pen::{CENTER, Pen};
use crate::view::screen::{Align2, Color32, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme;
use std::f32::consts::TAU;

/// A ring round the player, and red at the corners of the view.
pub fn hurt(pen: &mut Pen, burst: &Burst) {
    let Some(phase) = burst.phase(26.0) else {
        return;
    };
    let radius = 1.0 + 1.4 * phase.spread;
    pen.sprite(
        Sprite::Wave,
        CENTER,
        [radius; 2],
        phase.fade(theme::RED, 1.0),
    );
    let strength = match burst.motion {
        Motion::Full => 0.45,
        Motion::Steady | Motion::Reduced => return,
    };
    pen.canvas
        .vignette(pen.view.area, phase.fade(theme::RED, strength));
}

pub fn alarm(pen: &mut Pen, burst: &Burst, ticks: u32) {
    if let Some(phase) = burst.phase(ticks as f32) {
        let radius = 0.4 + 0.6 * phase.spread;
        let wave = phase.fade(theme::RED, 0.9);
        pen.sprite(Sprite::Wave, CENTER, [radius; 2], wave);
    }
}

/// Four corners snap shut on the place, as a ring spreads from it.
pub fn closing_brackets(pen: &mut Pen, burst: &Burst, ticks: u32) {
    let Some(phase) = burst.phase(ticks as f32) else {
        return;
    };
    let wave = phase.fade(theme::RED, 0.8);
    pen.sprite(Sprite::Wave, CENTER, [0.6 + 2.4 * phase.spread; 2], wave);
    let out = 1.0 + 1.6 * phase.life.powi(12);
    let colour = phase.fade(theme::TEXT, 4.0);
    for _ in 0..4 {
        pen.line([out + 0.05, out], [out - 0.5, out], 0.1, colour);
        pen.line([out, out], [out, out - 0.5], 0.1, colour);
        pen.turn(TAU / 4.0);
    }
}

/// Rings that run out to the effect's size, as a sound does.
pub fn ripples(pen: &mut Pen, burst: &Burst, ticks: u32, colour: Color32) {
    if let Some(phase) = burst.phase(ticks as f32) {
        for (reach, strength) in [(1.0, 0.9), (0.7, 0.55), (0.4, 0.3)] {
            pen.ring(reach * phase.spread, 0.016, phase.fade(colour, strength));
        }
    }
}

pub fn zap(pen: &mut Pen, burst: &Burst) {
    if let Some(phase) = burst.phase(26.0) {
        let wave = phase.fade(theme::CYAN, 0.8).additive();
        pen.sprite(Sprite::Wave, CENTER, [phase.spread; 2], wave);
    }
    burst.streaks(pen, 12, TAU, theme::pale(theme::CYAN, 0.5));
}

pub fn ping(pen: &mut Pen, burst: &Burst, ticks: u32) {
    if let Some(phase) = burst.phase(ticks as f32) {
        let wave = phase.fade(theme::GREEN, 0.7).additive();
        pen.sprite(Sprite::Wave, CENTER, [0.4 + 0.6 * phase.spread; 2], wave);
    }
}

pub fn shock(pen: &mut Pen, burst: &Burst, ticks: u32) {
    let Some(phase) = burst.phase(ticks as f32) else {
        return;
    };
    let radius = 1.0 - phase.life;
    for (width, strength) in [(0.05, 0.08), (0.02, 0.2), (0.003, 1.5)] {
        let light = phase.fade(theme::pale(theme::GREEN, 0.4), strength);
        pen.ring((radius - width / 2.0).max(0.0), width, light.additive());
    }
}

/// A ring that falls inward, to a flash.
pub fn warp(pen: &mut Pen, burst: &Burst, ticks: u32) {
    let Some(phase) = burst.phase(ticks as f32) else {
        return;
    };
    let light = phase.fade(theme::pale(theme::OCEAN, 0.5), 1.0).additive();
    pen.sprite(Sprite::Wave, CENTER, [1.15 - phase.spread; 2], light);
    if burst.motion != Motion::Reduced {
        pen.sprite(
            Sprite::Twinkle,
            CENTER,
            [phase.life * 1.4, phase.life],
            light,
        );
    }
}

pub fn firework(pen: &mut Pen, burst: &Burst, ticks: u32, colour: Color32) {
    let Some(phase) = burst.phase(ticks as f32) else {
        return;
    };
    let wave = phase.fade(colour, 0.6).additive();
    pen.sprite(Sprite::Wave, CENTER, [phase.spread; 2], wave);
    pen.glow(CENTER, 1.2, phase.fade(colour, phase.life * 0.7));
    if burst.motion == Motion::Reduced {
        return;
    }
    let radius = pen.view.length(0.45) * phase.life.sqrt();
    let glint = phase.fade(theme::pale(colour, 0.5), 2.0).additive();
    for star in 0..18 {
        let reach = (0.4 + 0.9 * burst.random(star, 1)) * phase.spread;
        let at = pen.point((burst.direction(star, TAU) * reach).into());
        pen.canvas.round_sprite(Sprite::Twinkle, at, radius, glint);
    }
}

/// Fire bursts out of the far side, and the multiple of the damage shows beneath.
pub fn ambush(pen: &mut Pen, burst: &Burst, multiple: f64) {
    pen.radius = pen.view.length(2.4);
    burst.streaks(pen, 16, 1.3, theme::GOLD);
    let Some(phase) = burst.phase(40.0) else {
        return;
    };
    let wave = phase.fade(theme::GOLD, 0.8).additive();
    pen.sprite(Sprite::Wave, CENTER, [0.8 * phase.spread; 2], wave);
    let below = pen.view.length(1.5) + 14.0 * phase.spread;
    let text = format!("AMBUSH ×{multiple:.0}");
    float_text(pen, vec2(0.0, below), &text, phase);
}

/// Cold sparks that fly back from the armour.
pub fn glance(pen: &mut Pen, burst: &Burst) {
    let pen = &mut pen.part([-1.0, 0.0], 1.1);
    pen.turn(TAU / 2.0);
    burst.streaks(pen, 10, 3.0, theme::TEXT);
    if let Some(phase) = burst.phase(12.0) {
        pen.glow(CENTER, 0.9, phase.fade(theme::STEEL, 1.0));
    }
}

pub fn score(pen: &mut Pen, burst: &Burst, points: f64) {
    if let Some(phase) = burst.phase(60.0) {
        let risen = vec2(0.0, -18.0 - 20.0 * phase.spread);
        float_text(pen, risen, &format!("+{points:.0}"), phase);
    }
}

/// `offset` is from the pen, in points. The text stays in view, unless its place is well out of it.
fn float_text(pen: &mut Pen, offset: Vec2, text: &str, phase: Phase) {
    if pen.view.area.distance_to_pos(pen.at) > pen.view.length(1.5) {
        return;
    }
    let size = pen.canvas.measure(text, Font::Strong, f32::MAX);
    let within = pen.view.area.shrink2(size / 2.0);
    let at = (pen.at + offset).max(within.min).min(within.max);
    for (down, colour) in [(1.5, theme::OUTLINE), (0.0, theme::GOLD)] {
        let anchor = Align2::CENTER_CENTER;
        let colour = phase.fade(colour, 2.5);
        pen.canvas
            .text(at + vec2(0.0, down), anchor, text, Font::Strong, colour);
    }
}
