//! How the rocks, the orbits and the enemy ships move.

use super::bodies::{CLOAKED, FOES, Foe, Role, Side, WINGMAN_ORBIT, shot};
use super::game::Asteroids;
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, deg};
use rand::RngExt;

/// Units a second.
const FASTEST_ROCK: f64 = 7.0;
/// How long a phantom stays solid after the radar leaves it.
const EXPOSED_TICKS: u32 = 100;
/// How far from the ship a foe circles, and how far off it will fire.
const FOE_DISTANCE: f64 = 9.0;
const FOE_RANGE: f64 = 17.0;
const FOE_SHOT_TICKS: u32 = 110;

impl Asteroids {
    /// Spins what spins, which is all that an orbit is.
    pub(super) fn spin(&mut self) {
        let ship_heading = self.ship().map_or(Angle::ZERO, |ship| ship.heading);
        let wingman_bearing = deg(f64::from(self.world.tick) * 4.0) - ship_heading;
        for tag in self.world.actor_tags() {
            let Some(mut entity) = self.world.get_mut(tag) else {
                continue;
            };
            match entity.role {
                Role::Rock(_) => {
                    entity.heading += deg(f64::from(tag.0 % 7) * 0.25 - 0.8);
                    entity.set_velocity(entity.velocity().clamp_length_max(FASTEST_ROCK));
                }
                Role::Planet => entity.heading += deg(0.35),
                Role::Station => entity.heading += deg(1.5),
                Role::Wingman => {
                    // It goes round evenly, however the ship turns under it.
                    if let Some(attachment) = &mut entity.attachment {
                        attachment.offset = wingman_bearing.direction() * WINGMAN_ORBIT;
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn steer_foes(&mut self) {
        let ship = self.ship().map(|ship| ship.position());
        for foe in self
            .world
            .tags_where(|role| matches!(role, Role::Foe { .. }))
        {
            self.update_cloak(foe);
            if let Some(ship) = ship {
                self.attack(foe, ship);
            }
        }
    }

    fn update_cloak(&mut self, tag: Tag) {
        let tick = self.world.tick;
        let mut sightings = self.world.sightings().iter();
        let is_on_radar = sightings.any(|seen| seen.sighting.target == tag);
        let Some(mut foe) = self.world.get_mut(tag) else {
            return;
        };
        let Role::Foe {
            kind: Foe::Phantom,
            solid_until,
        } = &mut foe.role
        else {
            return;
        };
        if is_on_radar {
            *solid_until = tick + EXPOSED_TICKS;
        }
        if tick < *solid_until {
            foe.set_layers(FOES);
            foe.appearance.mood = Mood::Calm;
        } else {
            foe.set_layers(CLOAKED);
            foe.appearance.mood = Mood::Cloaked;
        }
    }

    /// Circles the ship, and fires now and then. Later waves do both faster.
    fn attack(&mut self, tag: Tag, ship: DVec2) {
        let space = self.world.floor.space();
        let Some(mut foe) = self.world.get_mut(tag) else {
            return;
        };
        let at = foe.position();
        let offset = space.offset(at, ship);
        let toward = offset.normalize_or_zero();
        let side = if tag.0.is_multiple_of(2) { 1.0 } else { -1.0 };
        let wanted = toward * (offset.length() - FOE_DISTANCE) + toward.perp() * side * 3.0;
        let top_speed = 3.6 + f64::from(self.wave) * 0.15;
        foe.set_velocity(
            foe.velocity()
                .lerp(wanted.clamp_length_max(top_speed), 0.03),
        );
        foe.heading = foe.heading.toward(Angle::of(offset), 3.0);

        let reload_ticks = 130 - self.wave * 5;
        let is_loaded = (self.world.tick + tag.0 * 37).is_multiple_of(reload_ticks);
        if is_loaded && offset.length() < FOE_RANGE {
            self.fire_foe_shot(at + toward, Angle::of(offset));
        }
    }

    fn fire_foe_shot(&mut self, muzzle: DVec2, aim: Angle) {
        let aim = aim + deg(self.world.rng.random_range(-7.0..7.0));
        let velocity = aim.direction() * (9.0 + f64::from(self.wave) * 0.4);
        let until = self.world.tick + FOE_SHOT_TICKS;
        self.world.spawn(shot(Side::Enemy, muzzle, velocity, until));
        self.world.add_effect(EffectKind::Muzzle, muzzle, aim, 0.9);
    }
}
