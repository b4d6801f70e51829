//! What each hit does.

use super::*;

/// Ticks of shield after a knock, so that one crash is one hit.
const GRACE: u32 = 70;
const RESPAWN: u32 = 100;

impl Asteroids {
    pub(super) fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shot { side, .. }, _) => {
                    self.world.remove(hit.tag);
                    self.world
                        .show(EffectKind::Sparks, hit.point, Angle::of(-hit.normal), 0.8);
                    if side == Side::Player {
                        self.strike(hit.other, hit.normal);
                    }
                }
                (Role::Wingman, _) if hit.began => self.strike(hit.other, hit.normal),
                (Role::Ship, Role::Pod) => self.take_pod(hit.other),
                (Role::Ship, _) => self.hurt_ship(),
                _ => {}
            }
        }
    }

    /// The player's shot or drone hits something, pushing along `push`.
    fn strike(&mut self, tag: Tag, push: DVec2) {
        let Some(entity) = self.world.get_mut(tag) else {
            return;
        };
        let (hits_to_break, points) = match entity.role {
            Role::Rock(Bulk::Large) => (1.0, 20),
            Role::Rock(Bulk::Medium) => (1.0, 50),
            Role::Rock(Bulk::Small) => (1.0, 100),
            Role::Foe {
                kind: Foe::Raider, ..
            } => (3.0, 300),
            Role::Foe {
                kind: Foe::Phantom, ..
            } => (2.0, 500),
            Role::Sentry => (2.0, 150),
            Role::Station => (8.0, 750),
            _ => return,
        };
        entity.health -= 1.0 / hits_to_break;
        let Some(broken) = (entity.health < 0.01)
            .then(|| self.world.remove(tag))
            .flatten()
        else {
            return;
        };
        let (at, velocity, radius) = (
            self.world.floor.space().wrap(broken.position()),
            broken.body.velocity,
            broken.hull.bounds().max().x,
        );
        self.score += points;
        self.world
            .show(EffectKind::Score, at, Angle::ZERO, points.into());
        match broken.role {
            Role::Rock(bulk) => {
                self.world
                    .show(EffectKind::Debris, at, Angle::of(push), radius * 1.3);
                for (half, side) in bulk
                    .halves()
                    .into_iter()
                    .flat_map(|half| [(half, push.perp()), (half, -push.perp())])
                {
                    let kick = side * self.world.rng.random_range(1.0..2.2) + push * 0.6;
                    self.world.spawn(rock(
                        half,
                        at + side * (half.radius() + 0.01),
                        velocity + kick,
                    ));
                }
            }
            role => {
                self.world
                    .show(EffectKind::Blast, at, Angle::ZERO, radius * 2.6);
                if role == Role::Station && self.world.all().all(|entity| entity.role != Role::Pod)
                {
                    self.world.spawn(pod(at, -push));
                }
            }
        }
    }

    fn take_pod(&mut self, tag: Tag) {
        let (Some(pod), Some(ship)) = (self.world.remove(tag), self.ship) else {
            return;
        };
        self.world.show(EffectKind::Chime, pod.at, Angle::ZERO, 2.0);
        self.world
            .get_mut(ship)
            .into_iter()
            .for_each(|ship| ship.health = 1.0);
        if self.world.all().all(|entity| entity.role != Role::Wingman) {
            self.world.spawn(wingman(ship));
        }
    }

    fn hurt_ship(&mut self) {
        let tick = self.world.tick;
        let exposed = tick >= self.shielded_until && self.phase == Phase::Flying;
        let Some(ship) = self
            .ship
            .and_then(|tag| self.world.get_mut(tag))
            .filter(|_| exposed)
        else {
            return;
        };
        ship.health -= 1.0 / 3.0;
        let (tag, at, wrecked) = (ship.tag, ship.at, ship.health < 0.01);
        self.shielded_until = tick + GRACE;
        self.world.show(EffectKind::Hurt, at, Angle::ZERO, 1.0);
        if wrecked {
            self.world.remove(tag);
            self.world.show(EffectKind::Blast, at, Angle::ZERO, 3.0);
            (self.ship, self.lives, self.respawn_at) = (None, self.lives - 1, tick + RESPAWN);
            if self.lives == 0 {
                self.phase = Phase::Over { won: false };
                self.world.show(EffectKind::Lost, at, Angle::ZERO, 4.0);
            }
        }
    }
}
