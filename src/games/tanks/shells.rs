//! Firing, and what each hit does.

use super::*;
use rand::RngExt;

/// In ticks.
const PICKUP_STAYS: u32 = 900;
const RAPID_FIRE: u32 = 720;

fn targets(by: Model) -> Layers {
    EDGE | BRICK
        | if by == Model::Player {
            ENEMY | ENEMY_SHELL
        } else {
            PLAYER | PLAYER_SHELL
        }
}

impl Tanks {
    pub(super) fn fire(&mut self, tank: Tag, by: Model) {
        let Some((at, aim)) = self.world.get(tank).map(|tank| (tank.at, tank.aim)) else {
            return;
        };
        let (look, layer) = if by == Model::Player {
            (Look::Shot, PLAYER_SHELL)
        } else {
            (Look::EnemyShot, ENEMY_SHELL)
        };
        // It starts inside the hull, so a tank against a wall cannot fire from beyond it.
        let shell = Entity::round(
            Role::Shell { by, ricochets: 1 },
            look,
            layer,
            SHELL_RADIUS,
            at + aim.direction() * 0.5,
        );
        let shell = shell
            .facing(aim)
            .moving(aim.direction() * by.spec().shell_speed);
        self.world.spawn(
            shell
                .with(Response::Bounce, STEEL)
                .with(Response::Stop, targets(by)),
        );
        self.world
            .show(EffectKind::Muzzle, at + aim.direction() * 1.15, aim, 0.9);
    }

    pub(super) fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shell { by, ricochets: 1.. }, Role::Steel) => {
                    let Some(shell) = self.world.get_mut(hit.tag) else {
                        continue;
                    };
                    shell.role = Role::Shell { by, ricochets: 0 };
                    shell.heading = Angle::of(shell.body.velocity);
                    shell.body = shell.body.clone().with(Response::Stop, STEEL);
                    self.world
                        .show(EffectKind::Sparks, hit.point, Angle::of(-hit.normal), 1.0);
                }
                (Role::Shell { by, .. }, struck) if self.world.remove(hit.tag).is_some() => {
                    self.world
                        .show(EffectKind::Blast, hit.point, Angle::of(-hit.normal), 0.6);
                    match struck {
                        Role::Brick => self.crumble(hit.other, by.spec().damage),
                        Role::Tank(model) => self.damage(hit.other, model, by.spec().damage),
                        _ => {}
                    }
                }
                (Role::Tank(Model::Player), Role::Pickup(pickup, _)) => {
                    self.collect(hit.other, pickup)
                }
                _ => {}
            }
        }
        let tick = self.world.tick;
        for stale in self
            .world
            .tags_where(|entity| matches!(entity.role, Role::Pickup(_, until) if tick >= until))
        {
            self.world.remove(stale);
        }
    }

    fn crumble(&mut self, tag: Tag, damage: f64) {
        let Some(brick) = self.world.get_mut(tag) else {
            return;
        };
        brick.health -= damage / 2.0;
        if let Some(brick) = (brick.health <= 0.0)
            .then(|| self.world.remove(tag))
            .flatten()
        {
            self.world
                .show(EffectKind::Debris, brick.at, Angle::ZERO, 1.0);
            self.walls = Arc::new(self.world.obstacles(SOLID));
        }
    }

    fn damage(&mut self, tag: Tag, model: Model, damage: f64) {
        let safe = model == Model::Player
            && (self.world.tick < self.shielded_until || self.phase != Phase::Fighting);
        let Some(tank) = self.world.get_mut(tag).filter(|_| !safe) else {
            return;
        };
        tank.health -= damage / model.spec().armour;
        let (at, wrecked) = (tank.at, tank.health < 0.01);
        if model == Model::Player {
            self.world.show(EffectKind::Hurt, at, Angle::ZERO, 1.0);
        } else if let Some(player) = self
            .player
            .and_then(|tag| self.world.get(tag))
            .map(|player| player.at)
        {
            self.crews
                .iter_mut()
                .filter(|crew| crew.tag == tag)
                .for_each(|crew| crew.alert(&self.world, &self.walls, player));
        }
        if wrecked {
            self.wreck(tag, model, at);
        }
    }

    fn wreck(&mut self, tag: Tag, model: Model, at: DVec2) {
        let tick = self.world.tick;
        self.world.remove(tag);
        self.world.show(EffectKind::Blast, at, Angle::ZERO, 2.4);
        if model == Model::Player {
            (self.player, self.lives, self.respawn_at) = (None, self.lives - 1, tick + RESPAWN);
            if self.lives == 0 {
                self.phase = Phase::Over { won: false };
                self.world.show(EffectKind::Lost, at, Angle::ZERO, 4.0);
            }
            return;
        }
        self.crews.retain(|crew| crew.tag != tag);
        self.reinforce_at = self.reinforce_at.max(tick + RESPAWN);
        self.score += model.spec().points;
        self.world.show(
            EffectKind::Score,
            at,
            Angle::ZERO,
            model.spec().points.into(),
        );
        let (pickup, look) = match self.world.rng.random_range(0..20) {
            0..6 => (Pickup::Repair, Look::Repair),
            6..10 => (Pickup::RapidFire, Look::RapidFire),
            10 => (Pickup::ExtraLife, Look::ExtraLife),
            _ => return,
        };
        self.world.spawn(Entity::round(
            Role::Pickup(pickup, tick + PICKUP_STAYS),
            look,
            PICKUP,
            0.55,
            at,
        ));
    }

    fn collect(&mut self, tag: Tag, pickup: Pickup) {
        let Some(taken) = self.world.remove(tag) else {
            return;
        };
        self.world
            .show(EffectKind::Chime, taken.at, Angle::ZERO, 1.5);
        match pickup {
            Pickup::Repair => self
                .player
                .and_then(|tag| self.world.get_mut(tag))
                .into_iter()
                .for_each(|tank| tank.health = 1.0),
            Pickup::RapidFire => self.rapid_until = self.world.tick + RAPID_FIRE,
            Pickup::ExtraLife => self.lives += 1,
        }
    }
}
