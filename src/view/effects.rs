//! Sparks, blasts and shake. Each is a pure function of its age, so it plays backward too.

use super::theme::*;
use super::viewport::{heading, noise};
use super::{Align2, Canvas, Font, Vec2, Viewport, vec2};
use crate::frame::{Effect, EffectKind, Frame};
use crate::geometry::DVec2;
use std::f32::consts::TAU;

/// The effects that are playing, each with how far through it is, from 0 to 1.
fn playing(frame: &Frame, now: f64) -> impl Iterator<Item = (&Effect, f64)> {
    let progress = move |effect: &Effect| {
        ((now - f64::from(effect.born)).max(0.0)) / f64::from(effect.kind.lifetime())
    };
    frame
        .effects
        .iter()
        .map(move |effect| (effect, progress(effect)))
        .filter(|(_, progress)| *progress < 1.0)
}

/// In points.
pub(super) fn shake(frame: &Frame, now: f64) -> DVec2 {
    let jolt = |(effect, progress): (&Effect, f64)| match effect.kind {
        EffectKind::Blast if effect.size > 1.5 => 4.0 * (1.0 - progress * 3.0).max(0.0),
        EffectKind::Hurt => 5.0 * (1.0 - progress * 2.0).max(0.0),
        _ => 0.0,
    };
    DVec2::new((now * 1.7).sin(), (now * 2.3).cos())
        * playing(frame, now).map(jolt).fold(0.0, f64::max)
}

pub(super) fn tracks(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    for (effect, progress) in
        playing(frame, now).filter(|(effect, _)| effect.kind == EffectKind::Tread)
    {
        let (at, across) = (
            view.point(effect.at),
            heading(effect.heading).rot90() * view.length(effect.size / 2.0),
        );
        // It fades in a few steps, which a GIF stores far more cheaply than a glide.
        let colour = fade(WALL_EDGE, 0.05 * ((1.0 - progress) * 4.0).ceil());
        [1.0, -1.0].into_iter().for_each(|side| {
            canvas.line(
                at + across * side * 0.56,
                at + across * side * 0.98,
                view.length(0.13),
                colour,
            )
        });
    }
}

pub(super) fn bursts(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64, calm: bool) {
    for (effect, progress) in playing(frame, now) {
        let (at, size, left) = (
            view.point(effect.at),
            view.length(effect.size),
            1.0 - progress,
        );
        let (spread, seed) = (
            1.0 - (left * left * left) as f32,
            effect.born ^ (effect.at.x as f32).to_bits(),
        );
        // Streaks that fly out within `arc` of the heading.
        let streaks = |canvas: &mut Canvas, count: u32, arc: f32, width: f32, colour| {
            for streak in (0..count).filter(|_| !calm) {
                let way = Vec2::angled(
                    heading(effect.heading).angle() + (noise(seed, streak) - 0.5) * arc,
                );
                let tip = size * (0.45 + 0.9 * noise(seed, streak + 99)) * spread;
                canvas.line(
                    at + way * tip * (1.0 - 0.3 * left as f32),
                    at + way * tip,
                    width,
                    fade(colour, left * 1.4),
                );
            }
        };
        match effect.kind {
            EffectKind::Tread => {}
            EffectKind::Blast => {
                canvas.glow(at, size * (0.7 + 0.7 * spread), fade(ORANGE, left * left));
                for puff in 0..6 {
                    let offset = Vec2::angled(TAU * noise(seed, puff))
                        * size
                        * 0.45
                        * spread
                        * noise(seed, puff + 7);
                    canvas.disc(
                        at + offset,
                        size * 0.36 * (left * left) as f32 * (0.5 + spread),
                        fade(
                            GOLD.lerp_to_gamma(RED, spread * noise(seed, puff + 14)),
                            left * 1.3,
                        ),
                    );
                }
                canvas.ring(at, size * spread, 2.0, fade(GOLD, left * left));
                streaks(canvas, 14, TAU, 2.0, GOLD);
            }
            EffectKind::Debris => {
                canvas.glow(at, size * 1.1, fade(STONE, left * left * 0.5));
                streaks(canvas, 16, TAU, 3.0, STONE);
            }
            EffectKind::Sparks => streaks(canvas, 8, 2.4, 1.6, GOLD),
            EffectKind::Muzzle => {
                let way = heading(effect.heading) * size * left as f32;
                canvas.glow(at, size * 1.2, fade(GOLD, left * 0.7));
                canvas.convex(
                    vec![
                        at - way * 0.2,
                        at + way * 0.2 + way.rot90() * 0.25,
                        at + way,
                        at + way * 0.2 - way.rot90() * 0.25,
                    ],
                    GOLD,
                );
            }
            EffectKind::Hurt => {
                canvas.ring(at, size * (1.0 + 1.4 * spread), 3.0, fade(RED, left));
                let edge = view
                    .rect(&frame.floor.area)
                    .intersect(view.area)
                    .shrink(5.0);
                canvas.frame(edge, 10.0, fade(RED, left * if calm { 0.2 } else { 0.55 }));
            }
            EffectKind::Spotted | EffectKind::Lost => {
                canvas.ring(at, size * (0.4 + 0.6 * spread), 2.0, fade(RED, left))
            }
            EffectKind::Chime | EffectKind::Won => {
                let colour = if effect.kind == EffectKind::Won {
                    GREEN
                } else {
                    GOLD
                };
                canvas.ring(at, size * spread, 2.5, fade(colour, left));
                streaks(canvas, 18, TAU, 2.0, colour);
            }
            EffectKind::Score => drop(canvas.text(
                at - vec2(0.0, 12.0 + 22.0 * spread),
                Align2::CENTER_CENTER,
                &format!("+{:.0}", effect.size),
                Font::Strong,
                fade(TEXT, left * 2.0),
            )),
        }
    }
}
