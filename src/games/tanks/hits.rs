//! What each hit does.

use super::bodies::{self, Pickup, Role, STEEL, TANKS, is_ambush, is_thrown_back};
use super::game::{Phase, Tanks};
use super::model::{AMBUSH_FACTOR, Model};
use super::player::Wreck;
use crate::collision::{Response, Tag};
use crate::frame::{EffectKind, Look};
use crate::geometry::{Angle, DVec2, deg};
use crate::level::Tank;
use crate::world::Hit;
use rand::RngExt;

const PICKUP_TICKS: u32 = 900;
const RAPID_FIRE_TICKS: u32 = 720;
/// From a wreck to the tank that replaces it.
pub(super) const RESPAWN_TICKS: u32 = 80;
/// The damage that breaks a brick.
const BRICK_ARMOUR: f64 = 2.0;

impl Tanks {
    pub(super) fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (
                    Role::Shell {
                        by,
                        ricochets_left: 1..,
                    },
                    Role::Steel,
                ) => self.ricochet(hit, by),
                (Role::Shell { by, .. }, _) => self.burst(hit, by),
                (Role::Tank(Model::Player), Role::Pickup { kind, .. }) => {
                    self.collect(hit.other, kind);
                }
                _ => {}
            }
        }
    }

    /// The step has bounced the shell already. From now on it stops at steel, and at a tank of
    /// either side.
    fn ricochet(&mut self, hit: &Hit<Role>, by: Model) {
        let Some(mut shell) = self.world.get_mut(hit.tag) else {
            return;
        };
        shell.role = Role::Shell {
            by,
            ricochets_left: 0,
        };
        shell.heading = Angle::of(shell.velocity());
        shell.add_response(Response::Stop, STEEL | TANKS);
        shell.appearance.look = Look::EnemyShot;
        let outward = Angle::of(-hit.normal);
        self.world
            .add_effect(EffectKind::Sparks, hit.point, outward, 1.0);
    }

    fn burst(&mut self, hit: &Hit<Role>, by: Model) {
        let Some(flight) = self.world.get(hit.tag).map(|shell| shell.heading) else {
            return;
        };
        let last_place = self.world.remove(hit.tag).unwrap_or(hit.point);
        if let Role::Tank(model @ Model::Enemy(_)) = hit.other_role {
            self.maybe_throw_back(hit, last_place, flight);
            self.strike_enemy(hit, model, flight);
            return;
        }
        let outward = Angle::of(-hit.normal);
        self.world
            .add_effect(EffectKind::Blast, hit.point, outward, 0.6);
        // At the arena's edge, half of the mark would lie outside.
        if !matches!(hit.other_role, Role::Wall) {
            self.world
                .add_effect(EffectKind::Scorch, hit.point, outward, 0.55);
        }
        match hit.other_role {
            Role::Brick => self.damage_brick(hit.other, by),
            Role::Tank(_) => self.damage_player(hit.other, by),
            _ => {}
        }
    }

    /// No shell bounces twice.
    fn maybe_throw_back(&mut self, hit: &Hit<Role>, at: DVec2, flight: Angle) {
        let can_bounce =
            matches!(hit.role, Role::Shell { ricochets_left, .. } if ricochets_left > 0);
        let tank = self.world.get(hit.other);
        if can_bounce && tank.is_some_and(|tank| is_thrown_back(&tank, flight)) {
            let back = flight + deg(180.0);
            self.world.spawn(bodies::thrown_back_shell(at, back));
            self.world.add_effect(EffectKind::Sparks, at, back, 1.0);
        }
    }

    /// A shell glances off the side that an enemy watches, and goes deep into any other.
    fn strike_enemy(&mut self, hit: &Hit<Role>, model: Model, flight: Angle) {
        let Some(tank) = self.world.get(hit.other) else {
            return;
        };
        let at = tank.position();
        let (effect, damage) = if is_ambush(&tank, flight) {
            (EffectKind::Ambush, AMBUSH_FACTOR)
        } else {
            (EffectKind::Glance, 1.0)
        };
        self.damage_enemy(hit.other, model, damage);
        // After any blast, so that its words are drawn on top.
        self.world.add_effect(effect, at, flight, damage);
        if let Some(flash) = self.flash
            && let Some(enemy) = self.enemies.iter_mut().find(|it| it.tag == hit.other)
        {
            enemy.flinch(&self.world, flash);
        }
    }

    pub(super) fn damage_brick(&mut self, tag: Tag, by: Model) {
        if let Some(at) = self.world.damage(tag, by.spec().damage / BRICK_ARMOUR) {
            self.world
                .add_effect(EffectKind::Debris, at, Angle::ZERO, 1.0);
            self.world
                .add_effect(EffectKind::Rubble, at, Angle::ZERO, 0.6);
        }
    }

    pub(super) fn damage_player(&mut self, tag: Tag, by: Model) {
        let tick = self.world.tick;
        if tick < self.player.shielded_until || self.phase != Phase::Fighting {
            return;
        }
        let Some(at) = self.world.position(tag) else {
            return;
        };
        self.player.hits_taken += 1;
        self.world
            .add_effect(EffectKind::Hurt, at, Angle::ZERO, 1.0);
        if self
            .damage_tank(tag, Model::Player, by.spec().damage)
            .is_none()
        {
            return;
        }
        self.player.tank = None;
        self.player.wreck = Some(Wreck { at, by });
        self.player.lives -= 1;
        self.player.lives_lost += 1;
        self.player.respawn_at = tick + RESPAWN_TICKS;
        if self.player.lives == 0 {
            self.phase = Phase::Lost;
            self.world
                .add_effect(EffectKind::Lost, at, Angle::ZERO, 4.0);
        }
    }

    /// A kill by ambush scores double.
    pub(super) fn damage_enemy(&mut self, tag: Tag, model: Model, damage: f64) {
        let Some(at) = self.damage_tank(tag, model, damage) else {
            return;
        };
        let multiple = if damage < AMBUSH_FACTOR { 1 } else { 2 };
        let points = model.spec().points * multiple;
        self.score += points;
        self.world
            .add_effect(EffectKind::Score, at, Angle::ZERO, points.into());
        self.enemies.retain(|enemy| enemy.tag != tag);
        self.maybe_drop_pickup(at);
    }

    /// Returns where it stood, if that wrecks it.
    fn damage_tank(&mut self, tag: Tag, model: Model, damage: f64) -> Option<DVec2> {
        let heading = self.world.get(tag)?.heading;
        let at = self.world.damage(tag, damage / model.spec().armour)?;
        self.world.add_effect(EffectKind::Blast, at, heading, 2.4);
        self.world
            .add_effect(EffectKind::Wreck, at, heading, Tank::HULL);
        Some(at)
    }

    fn maybe_drop_pickup(&mut self, at: DVec2) {
        let kind = match self.world.rng.random_range(0..20) {
            0..6 => Pickup::Repair,
            6..10 => Pickup::RapidFire,
            10 => Pickup::ExtraLife,
            _ => return,
        };
        let vanishes_at = self.world.tick + PICKUP_TICKS;
        self.world.spawn(bodies::pickup(kind, at, vanishes_at));
    }

    fn collect(&mut self, pickup: Tag, kind: Pickup) {
        let Some(at) = self.world.remove(pickup) else {
            return;
        };
        self.world
            .add_effect(EffectKind::Chime, at, Angle::ZERO, 1.5);
        match kind {
            Pickup::Repair => {
                if let Some(tag) = self.player.tank
                    && let Some(mut tank) = self.world.get_mut(tag)
                {
                    tank.health = 1.0;
                }
            }
            Pickup::RapidFire => self.player.rapid_fire_until = self.world.tick + RAPID_FIRE_TICKS,
            Pickup::ExtraLife => self.player.lives += 1,
        }
    }
}
