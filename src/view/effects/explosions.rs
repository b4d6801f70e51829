//! Fire, smoke and flying fragments.

use super::burst::Burst;
use crate::view::options::Motion;
use crate::view::pen::{CENTER, Pen};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, hex, shade};
use std::f32::consts::TAU;

pub const FIRE: Color32 = hex(0xFF7428);
const EMBER: Color32 = hex(0xB02810);
const HOT: Color32 = hex(0xFFE8A0);
const SMOKE: Color32 = hex(0x34323C);
const DUST: Color32 = hex(0x8C8488);
/// The way that smoke goes on the screen.
const WIND: Vec2 = vec2(0.35, -0.9);

/// The flash, the shock wave, the fireball, and then the smoke.
pub fn kill(pen: &mut Pen, burst: &Burst) {
    smoke(pen, burst, 9, 80.0, SMOKE);
    fragments(pen, burst, 12, hex(0x48444C));
    if let Some(phase) = burst.phase(22.0) {
        let wave = phase.fade(HOT, 0.45).additive();
        pen.sprite(Sprite::Wave, CENTER, [1.35 * phase.spread; 2], wave);
    }
    fireball(pen, burst, 11, 38.0);
    burst.streaks(pen, 22, TAU, theme::GOLD);
    flash(pen, burst, 8.0);
}

/// A shell's burst.
pub fn impact(pen: &mut Pen, burst: &Burst) {
    let pen = &mut pen.part(CENTER, 1.7);
    smoke(pen, burst, 3, 45.0, SMOKE);
    fireball(pen, burst, 4, 18.0);
    burst.streaks(pen, 8, 3.0, theme::GOLD);
    flash(pen, burst, 6.0);
}

/// Stone that breaks.
pub fn debris(pen: &mut Pen, burst: &Burst) {
    let pen = &mut pen.part(CENTER, 1.3);
    smoke(pen, burst, 6, 60.0, DUST);
    fragments(pen, burst, 12, hex(0xA89490));
}

pub fn muzzle_flash(pen: &mut Pen, burst: &Burst) {
    if let Some(phase) = burst.phase(30.0) {
        let middle = [0.3 + 0.6 * phase.spread, 0.0];
        let puff = [0.3 + 0.4 * phase.spread; 2];
        pen.sprite(Sprite::Puff, middle, puff, phase.fade(DUST, 0.35));
    }
    let Some(phase) = burst.phase(7.0) else {
        return;
    };
    pen.glow([0.25, 0.0], 1.7, phase.fade(FIRE, 0.9));
    let pen = &mut pen.part(CENTER, 0.5 + 0.7 * phase.life);
    let flame = [[-0.1, 0.0], [0.25, 0.24], [1.1, 0.0], [0.25, -0.24]];
    pen.convex(&flame, phase.fade(HOT, 2.0));
    pen.sprite(
        Sprite::Twinkle,
        [0.2, 0.0],
        [0.9, 0.8],
        phase.fade(HOT, 1.0).additive(),
    );
}

/// The last flames of a wreck, and the smoke that rises from them.
pub fn smoulder(pen: &mut Pen, burst: &Burst) {
    const PUFFS: u32 = 5;
    const PUFF_TICKS: f32 = 110.0;
    let Some(phase) = burst.phase(480.0) else {
        return;
    };
    let flicker = 0.75 + 0.15 * (burst.age * 0.31).sin() + 0.1 * (burst.age * 0.73).sin();
    pen.glow([0.08, 0.05], 0.7, phase.fade(FIRE, flicker));
    pen.glow([0.08, 0.05], 0.25, phase.fade(HOT, flicker));
    for puff in 0..PUFFS {
        let risen = (burst.age / PUFF_TICKS + puff as f32 / PUFFS as f32).fract();
        let at = pen.local(WIND) * risen * 1.3 + burst.direction(puff, TAU) * 0.12;
        let thickness = 2.4 * risen * (1.0 - risen);
        let radius = 0.25 + 0.45 * risen;
        pen.sprite(
            Sprite::Puff,
            at.into(),
            [radius; 2],
            phase.fade(SMOKE, thickness),
        );
    }
}

fn flash(pen: &mut Pen, burst: &Burst, ticks: f32) {
    if burst.motion != Motion::Reduced
        && let Some(phase) = burst.phase(ticks)
    {
        pen.glow(CENTER, 1.2, phase.fade(HOT, phase.life));
        let star = phase.fade(HOT, 1.0).additive();
        pen.sprite(Sprite::Twinkle, CENTER, [1.7; 2], star);
    }
}

fn fireball(pen: &mut Pen, burst: &Burst, count: u32, ticks: f32) {
    for puff in 0..count {
        let Some(phase) = burst.phase(ticks * (0.55 + 0.45 * burst.random(puff, 3))) else {
            continue;
        };
        let reach = 0.5 * burst.random(puff, 4) * phase.spread;
        let radius = 0.2 + 0.3 * phase.spread;
        let pen = &mut pen.part((burst.direction(puff + 30, TAU) * reach).into(), radius);
        pen.turn(TAU * burst.random(puff, 5));
        let heat = phase.life.powi(2) * (1.0 - burst.random(puff, 4));
        let colour = EMBER
            .lerp_to_gamma(FIRE, phase.life)
            .lerp_to_gamma(HOT, heat);
        let flame = phase.fade(colour, 1.3);
        // Most of it covers, so that it stays orange over a bright floor.
        pen.sprite(
            Sprite::Puff,
            CENTER,
            [1.0; 2],
            flame.lerp_to_gamma(flame.additive(), 0.25),
        );
    }
    if let Some(phase) = burst.phase(ticks) {
        pen.glow(CENTER, 1.3, phase.fade(FIRE, 0.35));
    }
}

fn smoke(pen: &mut Pen, burst: &Burst, count: u32, ticks: f32, colour: Color32) {
    let Some(phase) = burst.phase(ticks) else {
        return;
    };
    let blown = pen.local(WIND) * (1.0 - phase.life) * 0.35;
    for puff in 0..count {
        let reach = (0.15 + 0.5 * burst.random(puff, 6)) * phase.spread;
        let at = burst.direction(puff + 50, TAU) * reach + blown;
        let pen = &mut pen.part(at.into(), 0.22 + 0.3 * phase.spread);
        pen.turn(TAU * burst.random(puff, 7) + phase.life);
        let grey = shade(colour, 0.7 + 0.6 * burst.random(puff, 8));
        pen.sprite(Sprite::Puff, CENTER, [1.0; 2], phase.fade(grey, 0.75));
    }
}

fn fragments(pen: &mut Pen, burst: &Burst, count: u32, colour: Color32) {
    let Some(phase) = burst.phase(55.0) else {
        return;
    };
    for piece in 0..count {
        let reach = (0.4 + 0.9 * burst.random(piece, 9)) * phase.spread;
        let at = burst.direction(piece + 70, TAU) * reach;
        let pen = &mut pen.part(at.into(), 0.04 + 0.06 * burst.random(piece, 10));
        pen.turn(phase.spread * 14.0 * (burst.random(piece, 11) - 0.5));
        let lit = shade(colour, 0.6 + 0.8 * burst.random(piece, 12));
        let shard = [[1.0, 0.1], [0.1, 0.8], [-0.9, 0.2], [-0.3, -0.8]];
        pen.convex(&shard, phase.fade(lit, 3.0));
    }
}
