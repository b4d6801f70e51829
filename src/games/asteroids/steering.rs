//! How the ship, the enemies and the orbits move.

use super::*;

impl Asteroids {
    pub(super) fn steer_ship(&mut self, input: &Input) {
        let (tick, held) = (self.world.tick, input.held);
        let fov = (self.radar.1.degrees()
            * (1.0 + 0.025 * held.axis(Button::Narrower, Button::Wider)))
        .clamp(NARROWEST, 360.0);
        self.radar = (
            self.radar.0 + deg(3.0 * held.axis(Button::AimRight, Button::AimLeft)),
            deg(fov),
        );
        let Some(ship) = self.ship.and_then(|tag| self.world.get_mut(tag)) else {
            return;
        };
        ship.heading =
            (ship.heading + deg(TURN * held.axis(Button::Right, Button::Left))).wrapped();
        let (nose, thrusting) = (ship.heading.direction(), held.has(Button::Up));
        let braking = if held.has(Button::Down) { 0.96 } else { 1.0 };
        ship.body.velocity = (ship.body.velocity * COASTING * braking
            + nose * THRUST * TICK * f64::from(u8::from(thrusting)))
        .clamp_length_max(TOP_SPEED);
        ship.mood = if tick < self.shielded_until {
            Mood::Shielded
        } else {
            Mood::Calm
        };
        // The flame is told by `aim`, so that it can show through a shield.
        ship.aim = if thrusting {
            ship.heading + deg(180.0)
        } else {
            ship.heading
        };
        if let Some(eye) = &mut ship.eye {
            eye.lens = Lens {
                range: radar_range(self.radar.1),
                facing: ship.heading + self.radar.0,
                fov: self.radar.1,
                ..eye.lens
            };
        }
        if held.has(Button::Fire) && tick >= self.reloaded_at {
            let (muzzle, heading, velocity) = (
                ship.at + nose * 0.8,
                ship.heading,
                ship.body.velocity * 0.5 + nose * SHOT_SPEED,
            );
            self.reloaded_at = tick + RELOAD;
            self.world
                .spawn(shot(Side::Player, muzzle, velocity, tick + 48));
            self.world.show(EffectKind::Muzzle, muzzle, heading, 0.5);
        }
    }

    /// Spins what spins, which is all that an orbit is, and flies the enemy ships.
    pub(super) fn steer_the_rest(&mut self) {
        let (tick, space, wave) = (
            self.world.tick,
            self.world.floor.space(),
            f64::from(self.wave),
        );
        let ship = self.ship().map(|ship| (ship.at, ship.heading));
        let on_radar: Vec<Tag> = self
            .world
            .sightings()
            .iter()
            .map(|(_, sighting)| sighting.target)
            .collect();
        let mut shots = Vec::new();
        for entity in self.world.all_mut() {
            match &mut entity.role {
                Role::Rock(_) => {
                    entity.heading += deg(f64::from(entity.tag.0 % 7) * 0.25 - 0.8);
                    entity.body.velocity = entity.body.velocity.clamp_length_max(7.0);
                }
                Role::Planet => entity.heading += deg(0.35),
                Role::Station => entity.heading += deg(1.5),
                Role::Wingman => {
                    entity.at = (deg(f64::from(tick) * 4.0)
                        - ship.map_or(Angle::ZERO, |ship| ship.1))
                    .direction()
                        * WINGMAN_ORBIT
                }
                Role::Foe { kind, solid_until } => {
                    if *kind == Foe::Phantom {
                        *solid_until = if on_radar.contains(&entity.tag) {
                            tick + EXPOSED
                        } else {
                            *solid_until
                        };
                        let cloaked = tick >= *solid_until;
                        entity.mood = if cloaked { Mood::Cloaked } else { Mood::Calm };
                        entity.body = entity.body.clone().on(if cloaked { CLOAKED } else { FOES });
                    }
                    let Some((target, _)) = ship else { continue };
                    let way = space.offset(entity.at, target);
                    let (toward, side) = (
                        way.normalize_or_zero(),
                        if entity.tag.0.is_multiple_of(2) {
                            1.0
                        } else {
                            -1.0
                        },
                    );
                    let wanted = (toward * (way.length() - 9.0) + toward.perp() * side * 3.0)
                        .clamp_length_max(3.6 + wave * 0.15);
                    entity.body.velocity = entity.body.velocity.lerp(wanted, 0.03);
                    entity.heading = entity.heading.toward(Angle::of(way), 3.0);
                    if (tick + entity.tag.0 * 37).is_multiple_of(130 - self.wave * 5)
                        && way.length() < 17.0
                    {
                        shots.push((entity.at + toward, Angle::of(way)));
                    }
                }
                _ => {}
            }
        }
        for (at, aim) in shots {
            let aim = aim + deg(self.world.rng.random_range(-7.0..7.0));
            self.world.spawn(shot(
                Side::Enemy,
                at,
                aim.direction() * (9.0 + wave * 0.4),
                tick + 110,
            ));
            self.world.show(EffectKind::Muzzle, at, aim, 0.9);
        }
    }
}
