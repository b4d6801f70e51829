//! What each kind of effect adds to the ground, to the light and over the things.

use super::burst::Burst;
use super::explosions::{self, FIRE};
use super::{marks, signals};
use crate::frame::{Effect, EffectKind, Frame};
use crate::geometry::DVec2;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::options::Motion;
use crate::view::pen::{CENTER, Pen};
use crate::view::theme;

/// How far to move the whole scene, in points. `now` is in ticks.
pub fn shake(frame: &Frame, now: f64) -> DVec2 {
    let mut strongest = 0.0_f64;
    for effect in &frame.effects {
        let age = (now - f64::from(effect.born)).max(0.0);
        let strength = match effect.kind {
            EffectKind::Blast if effect.is_kill() => 6.5 * (1.0 - age / 17.0),
            EffectKind::Bombshell => 4.0 * (1.0 - age / 15.0),
            EffectKind::Hurt | EffectKind::Lost => 5.0 * (1.0 - age / 13.0),
            _ => 0.0,
        };
        strongest = strongest.max(strength);
    }
    DVec2::new((now * 1.7).sin(), (now * 2.3).cos()) * strongest
}

/// What lies on the ground for good, and is lit with it.
pub fn draw_remains(canvas: &mut Canvas, moment: &Moment) {
    for effect in &moment.frame.effects {
        let burst = &Burst::of(effect, moment);
        let pen = &mut pen_for(canvas, moment, effect);
        match effect.kind {
            EffectKind::Rubble => marks::rubble(pen, burst),
            EffectKind::Wreck => marks::wreck(pen, burst),
            _ => {}
        }
    }
}

/// What only darkens the ground.
pub fn draw_stains(canvas: &mut Canvas, moment: &Moment) {
    for effect in &moment.frame.effects {
        let burst = &Burst::of(effect, moment);
        let pen = &mut pen_for(canvas, moment, effect);
        match effect.kind {
            EffectKind::Tread => marks::tracks(pen, burst, effect.kind.lifetime()),
            EffectKind::Scorch => marks::scorch(pen, burst),
            _ => {}
        }
    }
}

pub fn draw_light(canvas: &mut Canvas, moment: &Moment) {
    let strength = match moment.motion {
        Motion::Full | Motion::Steady => 0.55,
        Motion::Reduced => 0.25,
    };
    for effect in &moment.frame.effects {
        // Its reach is in sizes, and its life in ticks.
        let (colour, reach, ticks) = match effect.kind {
            EffectKind::Blast if effect.is_kill() => (theme::ORANGE, 3.6, 40.0),
            EffectKind::Blast => (theme::ORANGE, 5.5, 16.0),
            EffectKind::Bombshell => (theme::ORANGE, 3.0, 30.0),
            EffectKind::Muzzle | EffectKind::Lob => (theme::AMBER, 4.5, 8.0),
            EffectKind::Sparks => (theme::GOLD, 2.5, 10.0),
            EffectKind::Wreck => (theme::shade(FIRE, 0.5), 2.2, 480.0),
            EffectKind::Zap => (theme::CYAN, 3.0, 26.0),
            EffectKind::Chime => (theme::VIOLET, 3.0, 40.0),
            EffectKind::Won => (theme::GREEN, 2.0, 60.0),
            _ => continue,
        };
        if let Some(phase) = Burst::of(effect, moment).phase(ticks) {
            pen_for(canvas, moment, effect).glow(CENTER, reach, phase.fade(colour, strength));
        }
    }
}

pub fn draw_bursts(canvas: &mut Canvas, moment: &Moment) {
    for effect in &moment.frame.effects {
        let burst = &Burst::of(effect, moment);
        let pen = &mut pen_for(canvas, moment, effect);
        let ticks = effect.kind.lifetime();
        match effect.kind {
            EffectKind::Blast if effect.is_kill() => explosions::kill(pen, burst),
            EffectKind::Blast => explosions::impact(pen, burst),
            EffectKind::Bombshell => explosions::kill(pen, burst),
            EffectKind::Ambush => signals::ambush(pen, burst, effect.size),
            EffectKind::Glance => signals::glance(pen, burst),
            EffectKind::Debris => explosions::debris(pen, burst),
            EffectKind::Sparks => burst.streaks(pen, 9, 2.4, theme::GOLD),
            EffectKind::Muzzle | EffectKind::Lob => explosions::muzzle_flash(pen, burst),
            EffectKind::Wreck => explosions::smoulder(pen, burst),
            EffectKind::Zap => signals::zap(pen, burst),
            EffectKind::Hurt => signals::hurt(pen, burst),
            EffectKind::Spotted | EffectKind::Lost => signals::alarm(pen, burst, ticks),
            EffectKind::Caught => signals::closing_brackets(pen, burst, ticks),
            EffectKind::Paid => signals::firework(pen, burst, ticks, theme::GOLD),
            EffectKind::Refused => signals::alarm(pen, burst, ticks),
            EffectKind::Chime => signals::firework(pen, burst, ticks, theme::VIOLET),
            EffectKind::Won => signals::firework(pen, burst, ticks, theme::GREEN),
            EffectKind::Siren => signals::alarm(pen, burst, ticks),
            EffectKind::AllClear => signals::ripples(pen, burst, ticks, theme::GREEN),
            EffectKind::Clink => signals::ripples(pen, burst, ticks, theme::GOLD),
            EffectKind::Toss => {}
            EffectKind::Score => signals::score(pen, burst, effect.size),
            EffectKind::Ping => signals::ping(pen, burst, ticks),
            EffectKind::Shock => signals::shock(pen, burst, ticks),
            EffectKind::Warp => signals::warp(pen, burst, ticks),
            EffectKind::Select | EffectKind::Warning => {}
            EffectKind::Tread | EffectKind::Scorch | EffectKind::Rubble => {}
        }
    }
}

fn pen_for<'a, 'fonts>(
    canvas: &'a mut Canvas<'fonts>,
    moment: &'a Moment,
    effect: &Effect,
) -> Pen<'a, 'fonts> {
    let at = moment.on_field(effect.at);
    Pen::new(canvas, &moment.view, at, effect.heading, effect.size)
}
