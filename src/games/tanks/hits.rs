//! What each hit does.

use super::bodies::{self, Pickup, Role, STEEL};
use super::game::{Phase, Tanks};
use super::model::Model;
use crate::collision::{Response, Tag};
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};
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
                (Role::Shell { by, .. }, _) => self.burst(hit, by.spec().damage),
                (Role::Tank(Model::Player), Role::Pickup { kind, .. }) => {
                    self.collect(hit.other, kind);
                }
                _ => {}
            }
        }
    }

    /// The step has bounced the shell already. The next steel will stop it.
    fn ricochet(&mut self, hit: &Hit<Role>, by: Model) {
        let Some(mut shell) = self.world.get_mut(hit.tag) else {
            return;
        };
        shell.role = Role::Shell {
            by,
            ricochets_left: 0,
        };
        shell.heading = Angle::of(shell.velocity());
        shell.add_response(Response::Stop, STEEL);
        let outward = Angle::of(-hit.normal);
        self.world
            .add_effect(EffectKind::Sparks, hit.point, outward, 1.0);
    }

    fn burst(&mut self, hit: &Hit<Role>, damage: f64) {
        if self.world.remove(hit.tag).is_none() {
            return;
        }
        let outward = Angle::of(-hit.normal);
        self.world
            .add_effect(EffectKind::Blast, hit.point, outward, 0.6);
        self.world
            .add_effect(EffectKind::Scorch, hit.point, outward, 0.55);
        match hit.other_role {
            Role::Brick => self.damage_brick(hit.other, damage),
            Role::Tank(Model::Player) => self.damage_player(hit.other, damage),
            Role::Tank(model) => self.damage_enemy(hit.other, model, damage),
            _ => {}
        }
    }

    fn damage_brick(&mut self, tag: Tag, damage: f64) {
        if let Some(at) = self.world.damage(tag, damage / BRICK_ARMOUR) {
            self.world
                .add_effect(EffectKind::Debris, at, Angle::ZERO, 1.0);
            self.world
                .add_effect(EffectKind::Rubble, at, Angle::ZERO, 0.6);
        }
    }

    fn damage_player(&mut self, tag: Tag, damage: f64) {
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
        if self.damage_tank(tag, Model::Player, damage).is_none() {
            return;
        }
        self.player.tank = None;
        self.player.wrecked_at = at;
        self.player.lives -= 1;
        self.player.lives_lost += 1;
        self.player.respawn_at = tick + RESPAWN_TICKS;
        if self.player.lives == 0 {
            self.phase = Phase::Lost;
            self.world
                .add_effect(EffectKind::Lost, at, Angle::ZERO, 4.0);
        }
    }

    fn damage_enemy(&mut self, tag: Tag, model: Model, damage: f64) {
        if let Some(player) = self.player_position()
            && let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.tag == tag)
        {
            enemy.alert(&self.world, player);
        }
        let Some(at) = self.damage_tank(tag, model, damage) else {
            return;
        };
        let points = model.spec().points;
        self.score += points;
        self.world
            .add_effect(EffectKind::Score, at, Angle::ZERO, points.into());
        self.enemies.retain(|enemy| enemy.tag != tag);
        self.reinforce_at = self.reinforce_at.max(self.world.tick + RESPAWN_TICKS);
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
