//! What each hit does.

use super::bodies::{self, Foe, RockSize, Role, Side};
use super::game::{Asteroids, Phase};
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};
use crate::world::Hit;
use rand::RngExt;

/// The shield after a knock, so that one crash is one hit.
const GRACE_TICKS: u32 = 70;
const RESPAWN_TICKS: u32 = 100;
const HITS_TO_WRECK_SHIP: f64 = 3.0;

/// Something that the player can break.
struct Target {
    hits_to_break: f64,
    points: u32,
}

impl Target {
    fn of(role: Role) -> Option<Self> {
        let (hits_to_break, points) = match role {
            Role::Rock(RockSize::Large) => (1.0, 20),
            Role::Rock(RockSize::Medium) => (1.0, 50),
            Role::Rock(RockSize::Small) => (1.0, 100),
            Role::Foe { kind, .. } => match kind {
                Foe::Raider => (3.0, 300),
                Foe::Phantom => (2.0, 500),
            },
            Role::Sentry => (2.0, 150),
            Role::Station => (8.0, 750),
            _ => return None,
        };
        Some(Self {
            hits_to_break,
            points,
        })
    }
}

impl Asteroids {
    pub(super) fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shot { side, .. }, _) => {
                    self.world.remove(hit.tag);
                    let outward = Angle::of(-hit.normal);
                    self.world
                        .add_effect(EffectKind::Sparks, hit.point, outward, 0.8);
                    if side == Side::Player {
                        self.strike(hit.other, hit.normal);
                    }
                }
                (Role::Wingman, _) if hit.began => self.strike(hit.other, hit.normal),
                (Role::Ship, Role::Pod) => self.take_pod(hit.tag, hit.other),
                (Role::Ship, _) => self.hurt_ship(hit.tag),
                _ => {}
            }
        }
    }

    /// The player's shot or drone hits something, pushing along `push`.
    fn strike(&mut self, tag: Tag, push: DVec2) {
        let Some(entity) = self.world.get(tag) else {
            return;
        };
        let role = entity.role;
        let velocity = entity.velocity();
        let radius = entity.radius();
        let Some(target) = Target::of(role) else {
            return;
        };
        let Some(at) = self.world.damage(tag, 1.0 / target.hits_to_break) else {
            return;
        };
        // What orbits may be over the edge.
        let at = self.world.floor.space().wrap(at);
        self.score += target.points;
        self.world
            .add_effect(EffectKind::Score, at, Angle::ZERO, target.points.into());
        if let Role::Rock(size) = role {
            self.world
                .add_effect(EffectKind::Debris, at, Angle::of(push), radius * 1.3);
            self.split_rock(size, at, velocity, push);
        } else {
            self.world
                .add_effect(EffectKind::Blast, at, Angle::ZERO, radius * 2.6);
        }
        if role == Role::Station && !self.has(Role::Pod) {
            self.world.spawn(bodies::pod(at, -push));
        }
    }

    fn split_rock(&mut self, size: RockSize, at: DVec2, velocity: DVec2, push: DVec2) {
        let Some(half) = size.halves() else { return };
        for side in [push.perp(), -push.perp()] {
            let kick = side * self.world.rng.random_range(1.0..2.2) + push * 0.6;
            let beside = at + side * (half.radius() + 0.01);
            self.world
                .spawn(bodies::rock(half, beside, velocity + kick));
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
        if !self.has(Role::Wingman) {
            self.world.spawn(bodies::wingman(ship));
        }
    }

    fn hurt_ship(&mut self, ship: Tag) {
        let tick = self.world.tick;
        if tick < self.player.shielded_until || self.phase != Phase::Flying {
            return;
        }
        let Some(at) = self.world.position(ship) else {
            return;
        };
        self.player.shielded_until = tick + GRACE_TICKS;
        self.world
            .add_effect(EffectKind::Hurt, at, Angle::ZERO, 1.0);
        if self.world.damage(ship, 1.0 / HITS_TO_WRECK_SHIP).is_none() {
            return;
        }
        self.world
            .add_effect(EffectKind::Blast, at, Angle::ZERO, 3.0);
        self.player.ship = None;
        self.player.lives -= 1;
        self.player.lives_lost += 1;
        self.player.respawn_at = tick + RESPAWN_TICKS;
        if self.player.lives == 0 {
            self.phase = Phase::Lost;
            self.world
                .add_effect(EffectKind::Lost, at, Angle::ZERO, 4.0);
        }
    }
}
