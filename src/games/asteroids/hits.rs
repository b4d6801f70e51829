//! What each hit does.

use super::bodies::{self, FOES};
use super::game::{Asteroids, Phase};
use super::roles::{FoeKind, RockSize, Role, Side};
use super::upgrades::Upgrade;
use super::waves::Quarry;
use crate::collision::Tag;
use crate::frame::{EffectKind, Look};
use crate::geometry::{Angle, DVec2};
use crate::world::{EntityRef, Hit};
use rand::RngExt;

/// The shield after a knock, so that one crash is one hit.
const GRACE_TICKS: u32 = 80;
const RESPAWN_TICKS: u32 = 100;
/// Each time round the eight waves, enemy ships gain this share of their first health.
const TOUGHNESS_A_LAP: f64 = 0.5;
const CRYSTAL_POINTS: u32 = 200;
/// In world units.
pub(super) const MINE_BLAST: f64 = 3.6;

/// Bosses apart, only what the player breaks scores, and counts toward a goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Culprit {
    Player,
    Hazard,
}

/// A shot, a ram, a blast or a moment's burning.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub culprit: Culprit,
    /// A shot's is 1.
    pub strength: f64,
    /// A unit vector.
    pub push: DVec2,
}

impl Blow {
    fn of_shot(push: DVec2) -> Self {
        Self {
            culprit: Culprit::Player,
            strength: 1.0,
            push,
        }
    }

    fn crushing(culprit: Culprit, push: DVec2) -> Self {
        Self {
            culprit,
            strength: 4.0,
            push,
        }
    }
}

/// Something that can be broken.
struct Target {
    shots_to_break: f64,
    points: u32,
}

impl Target {
    fn of(role: Role) -> Option<Self> {
        let (shots_to_break, points) = match role {
            Role::Rock(RockSize::Huge) => (6.0, 20),
            Role::Rock(RockSize::Large) => (1.0, 20),
            Role::Rock(RockSize::Medium) => (1.0, 50),
            Role::Rock(RockSize::Small) => (1.0, 100),
            Role::Foe(foe) => match foe.kind {
                FoeKind::Raider => (4.0, 300),
                FoeKind::Phantom => (4.0, 500),
                FoeKind::Mine => (1.0, 150),
                FoeKind::Wraith => (170.0, 5000),
                FoeKind::Warden => (300.0, 10_000),
                FoeKind::Relay => return None,
            },
            Role::Sentry => (2.0, 150),
            Role::Station => (8.0, 750),
            _ => return None,
        };
        Some(Self {
            shots_to_break,
            points,
        })
    }
}

impl Asteroids {
    pub(super) fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shot { side, .. }, _) => self.land_shot(hit, side),
                (Role::Wingman { .. }, _) if hit.began => {
                    self.strike(hit.other, Blow::of_shot(hit.normal));
                }
                (Role::Comet { .. }, _) if hit.began => {
                    self.strike(hit.other, Blow::crushing(Culprit::Hazard, DVec2::X));
                }
                (Role::Rock(_) | Role::Crystal, Role::BlackHole) => self.swallow(hit),
                (Role::Ship, Role::Pod) => self.take_pod(hit.tag, hit.other),
                (Role::Ship, Role::Crystal) => self.take_crystal(hit.other),
                (Role::Ship, _) => self.hurt_ship(self.look_of(hit)),
                _ => {}
            }
        }
    }

    /// Of what was hit. Only a shot is likely to have gone already.
    fn look_of(&self, hit: &Hit<Role>) -> Look {
        match self.world.get(hit.other) {
            Some(other) => other.appearance.look,
            None if hit.other_role.is_shot_of(Side::Enemy) => Look::EnemyShot,
            None => Look::Rock,
        }
    }

    fn land_shot(&mut self, hit: &Hit<Role>, side: Side) {
        self.world.remove(hit.tag);
        let outward = Angle::of(-hit.normal);
        self.world
            .add_effect(EffectKind::Sparks, hit.point, outward, 0.8);
        if side == Side::Player {
            self.strike(hit.other, Blow::of_shot(hit.normal));
        }
    }

    fn swallow(&mut self, hit: &Hit<Role>) {
        if self.world.remove(hit.tag).is_some() {
            self.world
                .add_effect(EffectKind::Debris, hit.point, Angle::of(hit.normal), 1.0);
        }
    }

    /// What a blow's strength is multiplied by.
    fn vulnerability(&self, entity: EntityRef<Role>) -> f64 {
        match entity.role.foe() {
            Some(foe) if foe.kind == FoeKind::Mine => 1.0,
            Some(_) if !entity.is_on(FOES) => 0.0,
            Some(foe) if foe.kind == FoeKind::Warden && self.is_warden_shielded() => 0.0,
            Some(foe) if foe.is_painted(self.world.tick) => 2.0,
            _ => 1.0,
        }
    }

    pub(super) fn strike(&mut self, tag: Tag, blow: Blow) {
        let Some(entity) = self.world.get(tag) else {
            return;
        };
        let role = entity.role;
        let health = entity.health;
        let velocity = entity.velocity();
        let radius = entity.radius();
        let Some(target) = Target::of(role) else {
            return;
        };
        let mut damage = blow.strength * self.vulnerability(entity) / target.shots_to_break;
        if role.foe().is_some_and(|foe| foe.kind != FoeKind::Mine) {
            damage /= 1.0 + TOUGHNESS_A_LAP * f64::from(self.lap());
        }
        let Some(at) = self.world.damage(tag, damage) else {
            if role.is_foe(FoeKind::Wraith) {
                self.let_wraith_escape(tag, health);
            }
            return;
        };
        // What orbits may be over the edge.
        let at = self.world.floor.space().wrap(at);
        // No boss is replaced, so its end must count whatever caused it.
        let is_boss = role.foe().is_some_and(|foe| foe.kind.is_boss());
        if blow.culprit == Culprit::Player || is_boss {
            self.credit(role, at, target.points);
        }
        match role {
            Role::Rock(size) => self.split_rock(size, at, velocity, blow.push),
            _ if role.is_foe(FoeKind::Mine) => self.explode_mine(at, blow.culprit),
            _ if is_boss => self.blow_up_boss(at, radius),
            _ => {
                let size = radius * 2.6;
                self.world
                    .add_effect(EffectKind::Blast, at, Angle::ZERO, size);
            }
        }
        if role == Role::Station {
            self.world.spawn(bodies::pod(at, -blow.push));
        }
    }

    fn credit(&mut self, role: Role, at: DVec2, points: u32) {
        self.score += points;
        self.world
            .add_effect(EffectKind::Score, at, Angle::ZERO, points.into());
        match role {
            Role::Rock(_) => self.count_toward_goal(Quarry::Rocks),
            Role::Foe(foe) => self.count_toward_goal(Quarry::Foes(foe.kind)),
            Role::Crystal => self.count_toward_goal(Quarry::Crystals),
            _ => {}
        }
    }

    fn split_rock(&mut self, size: RockSize, at: DVec2, velocity: DVec2, push: DVec2) {
        self.world
            .add_effect(EffectKind::Debris, at, Angle::of(push), size.radius() * 1.3);
        let wave = self.wave();
        if wave.goal.quarry == Quarry::Crystals && size == wave.rocks.size {
            self.world.spawn(bodies::crystal(at));
        }
        let Some(half) = size.halves() else { return };
        let look = wave.look_of(half);
        for side in [push.perp(), -push.perp()] {
            let kick = side * self.world.rng.random_range(0.8..1.8) + push * 0.6;
            let beside = at + side * (half.radius() + 0.01);
            self.world
                .spawn(bodies::rock(half, look, beside, velocity + kick));
        }
    }

    /// It breaks all in reach, other mines too. One that the player set off spares the ship.
    pub(super) fn explode_mine(&mut self, at: DVec2, culprit: Culprit) {
        self.world
            .add_effect(EffectKind::Blast, at, Angle::ZERO, MINE_BLAST * 0.75);
        for tag in self.world.actor_tags() {
            let Some(entity) = self.world.get(tag) else {
                continue;
            };
            let outward = self.offset(at, entity.position());
            if entity.role == Role::Ship {
                if culprit == Culprit::Hazard && outward.length() < MINE_BLAST {
                    self.hurt_ship(Look::Mine);
                }
            } else if outward.length() < MINE_BLAST + entity.radius() {
                let push = outward.normalize_or(DVec2::X);
                self.strike(tag, Blow::crushing(culprit, push));
            }
        }
    }

    fn take_crystal(&mut self, crystal: Tag) {
        if let Some(at) = self.world.remove(crystal) {
            self.credit(Role::Crystal, at, CRYSTAL_POINTS);
            self.world
                .add_effect(EffectKind::Chime, at, Angle::ZERO, 1.4);
        }
    }

    fn take_pod(&mut self, ship: Tag, pod: Tag) {
        let Some(mut repaired) = self.world.get_mut(ship) else {
            return;
        };
        repaired.health = 1.0;
        if let Some(at) = self.world.remove(pod) {
            self.world
                .add_effect(EffectKind::Chime, at, Angle::ZERO, 2.0);
        }
        let upgrades = &mut self.player.upgrades;
        if upgrades.can_take(Upgrade::Drone) {
            let index = upgrades.level(Upgrade::Drone);
            upgrades.add(Upgrade::Drone);
            self.world.spawn(bodies::wingman(ship, index));
        }
    }

    pub(super) fn hurt_ship(&mut self, cause: Look) {
        let tick = self.world.tick;
        if tick < self.player.shielded_until || self.phase != Phase::Flying {
            return;
        }
        let Some((ship, at)) = self.ship().map(|ship| (ship.tag, ship.position())) else {
            return;
        };
        self.player.shielded_until = tick + GRACE_TICKS;
        self.last_hurt_by = Some(cause);
        self.world
            .add_effect(EffectKind::Hurt, at, Angle::ZERO, 1.0);
        let damage = 1.0 / f64::from(self.player.hits_to_wreck());
        if self.world.damage(ship, damage).is_none() {
            return;
        }
        self.world
            .add_effect(EffectKind::Blast, at, Angle::ZERO, 3.0);
        self.player.ship = None;
        self.player.lives -= 1;
        self.player.respawn_at = tick + RESPAWN_TICKS;
        self.first_wreck_wave.get_or_insert(self.wave_number);
        if self.player.lives == 0 {
            self.enter(Phase::Lost);
            self.world
                .add_effect(EffectKind::Lost, at, Angle::ZERO, 4.0);
        }
    }
}
