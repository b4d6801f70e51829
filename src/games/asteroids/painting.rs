//! What the radar does to all that it lights.

use super::bodies::{CLOAKED, FOES};
use super::game::Asteroids;
use super::hits::{Blow, Culprit};
use super::roles::{Foe, FoeKind, Role, Side};
use super::upgrades::Upgrade;
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, deg};
use crate::time::{TICK, TICK_RATE};

/// How long paint lasts after the radar leaves.
const PAINT_TICKS: u32 = 75;
const AFTERGLOW_TICKS: u32 = 3 * TICK_RATE;
/// Too short to light the relay with the nose and then turn to fire.
const RELAY_PAINT_TICKS: u32 = 15;
/// A hot beam is worth this many shots a second, over its width in degrees.
const HEAT: f64 = 48.0;
const TICKS_BETWEEN_SPARKS: u32 = 20;
// In units a second.
const DRAGGED_SHOT_SPEED: f64 = 3.5;
const REELING_SPEED: f64 = 10.0;
/// A seeker turns this many degrees a tick, toward what is within so many of its course.
const SEEKER_TURN: f64 = 2.5;
const SEEKER_FIELD: f64 = 45.0;
/// In world units.
const SEEKER_RANGE: f64 = 12.0;

impl Asteroids {
    pub(super) fn apply_radar(&mut self) {
        for seen in self.world.sightings().to_vec() {
            let target = seen.sighting.target;
            let Some((watcher, entity)) = self.world.get(seen.watcher).zip(self.world.get(target))
            else {
                continue;
            };
            let to_watcher = self.offset(entity.position(), watcher.position());
            let velocity = entity.velocity();
            match entity.role {
                Role::Foe(foe) => self.paint(target, foe, watcher.role),
                Role::Pod | Role::Crystal => {
                    let reeled = to_watcher.normalize_or_zero() * REELING_SPEED;
                    self.accelerate(target, reeled, 0.08);
                }
                Role::Shot { .. } => {
                    self.accelerate(target, velocity.clamp_length_max(DRAGGED_SHOT_SPEED), 0.2);
                }
                _ => {}
            }
        }
        self.update_cloaks();
        if self.player.upgrades.has(Upgrade::Seekers) {
            for shot in self.world.tags_where(|role| role.is_shot_of(Side::Player)) {
                self.guide(shot);
            }
        }
    }

    fn paint(&mut self, tag: Tag, foe: Foe, dish: Role) {
        let is_main_beam = dish == Role::Ship;
        if foe.kind == FoeKind::Wraith && !(is_main_beam && self.player.radar.is_narrow()) {
            return;
        }
        let tick = self.world.tick;
        let is_news = foe.kind.cloaks() || foe.kind == FoeKind::Relay;
        if is_news
            && !foe.is_painted(tick)
            && let Some(at) = self.world.position(tag)
        {
            let size = foe.kind.radius() * 2.5;
            self.world
                .add_effect(EffectKind::Ping, at, Angle::ZERO, size);
        }
        let until = tick + self.paint_ticks(foe.kind);
        self.change_foe(tag, |foe| foe.painted_until = until);
        let is_hot = is_main_beam && self.player.upgrades.has(Upgrade::HotBeam);
        if is_hot && foe.kind != FoeKind::Relay {
            self.burn(tag);
        }
    }

    fn burn(&mut self, tag: Tag) {
        if self.world.tick.is_multiple_of(TICKS_BETWEEN_SPARKS)
            && let Some(at) = self.world.position(tag)
        {
            self.world
                .add_effect(EffectKind::Sparks, at, deg(90.0), 1.4);
        }
        let blow = Blow {
            culprit: Culprit::Player,
            strength: HEAT / self.player.radar.fov.degrees() * TICK,
            push: DVec2::X,
        };
        self.strike(tag, blow);
    }

    fn paint_ticks(&self, kind: FoeKind) -> u32 {
        if kind == FoeKind::Relay {
            RELAY_PAINT_TICKS
        } else if self.player.upgrades.has(Upgrade::Afterglow) {
            PAINT_TICKS + AFTERGLOW_TICKS
        } else {
            PAINT_TICKS
        }
    }

    fn update_cloaks(&mut self) {
        let tick = self.world.tick;
        for tag in self.world.actor_tags() {
            if let Some(mut entity) = self.world.get_mut(tag)
                && let Role::Foe(foe) = entity.role
                && foe.kind.cloaks()
            {
                let is_fizzing = foe.kind == FoeKind::Mine && foe.fires_at.is_some();
                let is_solid = foe.is_painted(tick) || is_fizzing;
                entity.set_layers(if is_solid { FOES } else { CLOAKED });
            }
        }
    }

    /// Turns a seeker toward the nearest painted foe ahead of it.
    fn guide(&mut self, tag: Tag) {
        let Some(shot) = self.world.get(tag) else {
            return;
        };
        let course = Angle::of(shot.velocity());
        let mut turn = 0.0;
        let mut nearest = SEEKER_RANGE;
        for actor in self.world.actors() {
            let foe = actor.role.foe();
            if !actor.is_on(FOES) || !foe.is_some_and(|foe| foe.is_painted(self.world.tick)) {
                continue;
            }
            let way = self.offset(shot.position(), actor.position());
            let off_course = course.turn_to(Angle::of(way)).degrees();
            if off_course.abs() < SEEKER_FIELD && way.length() < nearest {
                turn = off_course.clamp(-SEEKER_TURN, SEEKER_TURN);
                nearest = way.length();
            }
        }
        if let Some(mut shot) = self.world.get_mut(tag) {
            shot.heading = course + deg(turn);
            shot.set_velocity(deg(turn).direction().rotate(shot.velocity()));
        }
    }
}
