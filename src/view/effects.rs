//! Sparks, blasts and shake. Each is a pure function of its age, so it plays backward too.
//!
//! `now` is in ticks, and may fall between two.

use super::canvas::Canvas;
use super::font::Font;
use super::noise::noise;
use super::screen::{Align2, Area, Color32, Pos2, Vec2, direction, vec2};
use super::theme::{self, fade};
use super::viewport::Viewport;
use crate::frame::{Effect, EffectKind, Frame};
use crate::geometry::DVec2;
use std::f32::consts::TAU;

/// How far through an effect is, from 0 to 1, unless it is over.
fn progress_of(effect: &Effect, now: f64) -> Option<f64> {
    let age = (now - f64::from(effect.born)).max(0.0);
    let progress = age / f64::from(effect.kind.lifetime());
    if progress < 1.0 { Some(progress) } else { None }
}

/// How far to move the whole scene, in points.
pub fn shake(frame: &Frame, now: f64) -> DVec2 {
    let mut strongest = 0.0_f64;
    for effect in &frame.effects {
        let Some(progress) = progress_of(effect, now) else {
            continue;
        };
        let strength = match effect.kind {
            EffectKind::Blast if effect.size > 1.5 => 4.0 * (1.0 - progress * 3.0),
            EffectKind::Hurt => 5.0 * (1.0 - progress * 2.0),
            _ => 0.0,
        };
        strongest = strongest.max(strength);
    }
    DVec2::new((now * 1.7).sin(), (now * 2.3).cos()) * strongest
}

/// The marks that tanks leave on the ground.
pub fn draw_tracks(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    for effect in &frame.effects {
        if effect.kind == EffectKind::Tread
            && let Some(progress) = progress_of(effect, now)
        {
            tread_mark(canvas, view, effect, progress);
        }
    }
}

fn tread_mark(canvas: &mut Canvas, view: &Viewport, effect: &Effect, progress: f64) {
    let at = view.point(effect.at);
    let across = direction(effect.heading).rot90() * view.length(effect.size / 2.0);
    let width = view.length(0.13);
    // It fades in a few steps, which a GIF stores far more cheaply than a smooth fade.
    let colour = fade(theme::WALL_EDGE, 0.05 * ((1.0 - progress) * 4.0).ceil());
    for side in [across, -across] {
        canvas.line(at + side * 0.56, at + side * 0.98, width, colour);
    }
}

/// The effects that go over the things.
pub fn draw_bursts(
    canvas: &mut Canvas,
    view: &Viewport,
    frame: &Frame,
    now: f64,
    reduced_motion: bool,
) {
    let floor = view.rect(&frame.floor.area).intersect(view.area);
    for effect in &frame.effects {
        let Some(progress) = progress_of(effect, now) else {
            continue;
        };
        let burst = Burst::new(view, effect, progress, reduced_motion);
        match effect.kind {
            EffectKind::Blast => blast(canvas, &burst),
            EffectKind::Debris => debris(canvas, &burst),
            EffectKind::Sparks => sparks(canvas, &burst),
            EffectKind::Muzzle => muzzle_flash(canvas, &burst),
            EffectKind::Hurt => hurt(canvas, &burst, floor),
            EffectKind::Spotted | EffectKind::Lost => alarm(canvas, &burst),
            EffectKind::Chime => firework(canvas, &burst, theme::GOLD),
            EffectKind::Won => firework(canvas, &burst, theme::GREEN),
            EffectKind::Score => score(canvas, &burst, effect.size),
            EffectKind::Tread => {}
        }
    }
}

/// An effect on the screen, at one moment.
struct Burst {
    at: Pos2,
    forward: Vec2,
    size: f32,
    /// From 1 down to 0, evenly.
    life: f64,
    /// From 0 up to 1, fast at first.
    spread: f32,
    seed: u32,
    reduced_motion: bool,
}

impl Burst {
    fn new(view: &Viewport, effect: &Effect, progress: f64, reduced_motion: bool) -> Self {
        let life = 1.0 - progress;
        Self {
            at: view.point(effect.at),
            forward: direction(effect.heading),
            size: view.length(effect.size),
            life,
            spread: 1.0 - (life * life * life) as f32,
            seed: effect.born ^ (effect.at.x as f32).to_bits(),
            reduced_motion,
        }
    }

    /// From 1 down to 0, fast at first.
    fn flash(&self) -> f64 {
        self.life * self.life
    }

    /// Lines that fly out over `arc` radians about its heading.
    fn streaks(&self, canvas: &mut Canvas, count: u32, arc: f32, width: f32, colour: Color32) {
        if self.reduced_motion {
            return;
        }
        let colour = fade(colour, self.life * 1.4);
        for index in 0..count {
            let angle = self.forward.angle() + (noise(self.seed, index) - 0.5) * arc;
            let reach = self.size * (0.45 + 0.9 * noise(self.seed, index + 99)) * self.spread;
            let to_tip = Vec2::angled(angle) * reach;
            let to_tail = to_tip * (1.0 - 0.3 * self.life as f32);
            canvas.line(self.at + to_tail, self.at + to_tip, width, colour);
        }
    }
}

fn blast(canvas: &mut Canvas, burst: &Burst) {
    let Burst {
        at,
        size,
        spread,
        seed,
        ..
    } = *burst;
    let flash = burst.flash();
    canvas.glow(at, size * (0.7 + 0.7 * spread), fade(theme::ORANGE, flash));

    let puff_radius = size * 0.36 * flash as f32 * (0.5 + spread);
    for puff in 0..6 {
        let outward = Vec2::angled(TAU * noise(seed, puff));
        let offset = outward * size * 0.45 * spread * noise(seed, puff + 7);
        let colour = theme::GOLD.lerp_to_gamma(theme::RED, spread * noise(seed, puff + 14));
        canvas.disc(at + offset, puff_radius, fade(colour, burst.life * 1.3));
    }

    canvas.ring(at, size * spread, 2.0, fade(theme::GOLD, flash));
    burst.streaks(canvas, 14, TAU, 2.0, theme::GOLD);
}

fn debris(canvas: &mut Canvas, burst: &Burst) {
    let dust = fade(theme::STONE, burst.flash() * 0.5);
    canvas.glow(burst.at, burst.size * 1.1, dust);
    burst.streaks(canvas, 16, TAU, 3.0, theme::STONE);
}

fn sparks(canvas: &mut Canvas, burst: &Burst) {
    burst.streaks(canvas, 8, 2.4, 1.6, theme::GOLD);
}

fn muzzle_flash(canvas: &mut Canvas, burst: &Burst) {
    let at = burst.at;
    canvas.glow(at, burst.size * 1.2, fade(theme::GOLD, burst.life * 0.7));

    let flame = burst.forward * burst.size * burst.life as f32;
    let widest = at + flame * 0.2;
    let side = flame.rot90() * 0.25;
    let corners = vec![at - flame * 0.2, widest + side, at + flame, widest - side];
    canvas.convex(corners, theme::GOLD);
}

/// A ring round the player, and a red border round the whole floor.
fn hurt(canvas: &mut Canvas, burst: &Burst, floor: Area) {
    let radius = burst.size * (1.0 + 1.4 * burst.spread);
    canvas.ring(burst.at, radius, 3.0, fade(theme::RED, burst.life));

    let strength = if burst.reduced_motion { 0.2 } else { 0.55 };
    let border = fade(theme::RED, burst.life * strength);
    canvas.frame(floor.shrink(5.0), 10.0, border);
}

fn alarm(canvas: &mut Canvas, burst: &Burst) {
    let radius = burst.size * (0.4 + 0.6 * burst.spread);
    canvas.ring(burst.at, radius, 2.0, fade(theme::RED, burst.life));
}

fn firework(canvas: &mut Canvas, burst: &Burst, colour: Color32) {
    let radius = burst.size * burst.spread;
    canvas.ring(burst.at, radius, 2.5, fade(colour, burst.life));
    burst.streaks(canvas, 18, TAU, 2.0, colour);
}

fn score(canvas: &mut Canvas, burst: &Burst, points: f64) {
    let at = burst.at - vec2(0.0, 12.0 + 22.0 * burst.spread);
    let text = format!("+{points:.0}");
    let colour = fade(theme::TEXT, burst.life * 2.0);
    canvas.text(at, Align2::CENTER_CENTER, &text, Font::Strong, colour);
}
