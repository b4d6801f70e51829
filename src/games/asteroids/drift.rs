//! How all that nobody steers moves: currents, orbits and the black hole's pull.

use super::bodies::WINGMAN_ORBIT;
use super::game::{Asteroids, MIDDLE};
use super::roles::Role;
use super::upgrades::Upgrade;
use super::waves::Terrain;
use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::time::TICK;

/// From the gas giant's middle. They turn opposite ways.
pub(super) const RING_RADII: [f64; 2] = [7.6, 11.8];
/// In units a second.
const FASTEST_ROCK: f64 = 7.0;
const CRYSTAL_FALL: f64 = 1.1;
/// How much of the way to the current's velocity a rock's goes in a tick.
const CURRENT_GRIP: f64 = 0.02;
/// The black hole's pull, in units a second each second, is this over the distance from it.
const PULL: f64 = 30.0;
/// Nearer than this it pulls no harder, so that the ship can always get away.
const STRONGEST_PULL_DISTANCE: f64 = 4.0;

impl Asteroids {
    pub(super) fn drift(&mut self) {
        for tag in self.world.actor_tags() {
            self.spin(tag);
            self.carry(tag);
        }
    }

    /// In units a second.
    pub(super) fn rock_speed(&self) -> f64 {
        let speed = self.wave().rocks.speed * (1.0 + 0.25 * f64::from(self.lap()));
        speed.min(FASTEST_ROCK)
    }

    /// The velocity to which a rock here tends, in a wave that has a current.
    pub(super) fn current_at(&self, at: DVec2) -> Option<DVec2> {
        let speed = self.rock_speed();
        let distance = at.distance(MIDDLE);
        let outward = (at - MIDDLE).normalize_or_zero();
        match self.wave().terrain {
            Terrain::Open | Terrain::Planet | Terrain::Hulks => None,
            Terrain::Stream => {
                // It is swiftest along the middle.
                let swiftness = 1.25 - 0.6 * (at.y - MIDDLE.y).abs() / MIDDLE.y;
                Some(xy(speed * swiftness, 0.0))
            }
            Terrain::Rings => {
                let [inner, outer] = RING_RADII;
                let is_inner = distance < inner.midpoint(outer);
                let (radius, way) = if is_inner {
                    (inner, 1.0)
                } else {
                    (outer, -1.0)
                };
                Some(outward.perp() * speed * way + outward * (radius - distance))
            }
            Terrain::BlackHole => Some(outward.perp() * speed - outward * speed * 0.45),
        }
    }

    /// In units a second, each second.
    pub(super) fn gravity_at(&self, at: DVec2) -> DVec2 {
        if self.wave().terrain != Terrain::BlackHole {
            return DVec2::ZERO;
        }
        let inward = MIDDLE - at;
        inward.normalize_or_zero() * PULL / inward.length().max(STRONGEST_PULL_DISTANCE)
    }

    /// Spins what spins, which is all that an orbit is.
    fn spin(&mut self, tag: Tag) {
        let ship_heading = self.ship().map_or(Angle::ZERO, |ship| ship.heading);
        // Drones go round evenly, however the ship turns under them.
        let first_wingman = deg(f64::from(self.world.tick) * 4.0) - ship_heading;
        let wingmen = self.player.upgrades.level(Upgrade::Drone);
        let Some(mut entity) = self.world.get_mut(tag) else {
            return;
        };
        match entity.role {
            Role::Rock(_) => entity.heading += deg(f64::from(tag.0 % 7) * 0.25 - 0.8),
            Role::Planet => entity.heading += deg(0.35),
            Role::Station => entity.heading += deg(1.5),
            Role::Wingman { index } => {
                let bearing = first_wingman + deg(360.0 * f64::from(index) / f64::from(wingmen));
                if let Some(attachment) = &mut entity.attachment {
                    attachment.offset = bearing.direction() * WINGMAN_ORBIT;
                }
            }
            _ => {}
        }
    }

    fn carry(&mut self, tag: Tag) {
        let Some(entity) = self.world.get(tag) else {
            return;
        };
        let at = entity.position();
        let velocity = entity.velocity();
        let carried = match entity.role {
            Role::Rock(_) => {
                let current = self.current_at(at).unwrap_or(velocity);
                let gripped = velocity.lerp(current, CURRENT_GRIP);
                gripped.clamp_length_max(FASTEST_ROCK)
            }
            Role::Crystal => {
                let falling = (MIDDLE - at).normalize_or_zero() * CRYSTAL_FALL;
                velocity.lerp(falling, CURRENT_GRIP)
            }
            Role::Ship | Role::Shot { .. } => velocity + self.gravity_at(at) * TICK,
            _ => return,
        };
        if let Some(mut entity) = self.world.get_mut(tag) {
            entity.set_velocity(carried);
        }
    }
}
