//! The player: lives, timers, and flying the ship and its radar.

use super::bodies::{Role, SHOT_SPEED, Side, shot};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Buttons};
use crate::lens::Lens;
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;

pub(super) const LIVES: u32 = 3;
/// Degrees a tick.
pub(super) const SHIP_TURN: f64 = 4.0;
const RADAR_TURN: f64 = 3.0;
/// Units a second, each second.
const THRUST: f64 = 17.0;
/// The share of its speed that the ship keeps each tick.
const COASTING: f64 = 0.993;
const BRAKING: f64 = 0.96;
const TOP_SPEED: f64 = 15.0;
const RELOAD_TICKS: u32 = 13;
const SHOT_TICKS: u32 = 48;
/// In degrees.
const NARROWEST_RADAR: f64 = 20.0;

#[derive(Clone, Copy)]
pub(super) struct Radar {
    /// From the ship's nose.
    pub bearing: Angle,
    pub fov: Angle,
}

impl Radar {
    /// It covers the same area at any width, so reach is traded for that.
    pub fn range(self) -> f64 {
        112.0 / self.fov.degrees().sqrt()
    }

    pub fn lens(self, facing: Angle) -> Lens {
        Lens::fixed(self.range(), facing.degrees(), self.fov.degrees())
    }

    fn adjust(&mut self, held: Buttons) {
        let growth = 1.0 + 0.025 * held.axis(Button::Narrower, Button::Wider);
        self.fov = deg((self.fov.degrees() * growth).clamp(NARROWEST_RADAR, 360.0));
        self.bearing += deg(RADAR_TURN * held.axis(Button::AimRight, Button::AimLeft));
    }
}

#[derive(Clone)]
pub(super) struct Player {
    /// `None` while it is wrecked.
    pub ship: Option<Tag>,
    pub lives: u32,
    /// It decides only a medal.
    pub lives_lost: u32,
    pub radar: Radar,
    /// The ticks at which these things happen.
    reloaded_at: u32,
    pub shielded_until: u32,
    pub respawn_at: u32,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            ship: None,
            lives: LIVES,
            lives_lost: 0,
            radar: Radar {
                bearing: Angle::ZERO,
                fov: deg(80.0),
            },
            reloaded_at: 0,
            shielded_until: 0,
            respawn_at: 0,
        }
    }
}

impl Player {
    pub fn steer(&mut self, world: &mut World<Role>, held: Buttons) {
        self.radar.adjust(held);
        self.fly(world, held);
        if held.has(Button::Fire) && world.tick >= self.reloaded_at {
            self.fire(world);
        }
    }

    fn fly(&self, world: &mut World<Role>, held: Buttons) {
        let is_shielded = world.tick < self.shielded_until;
        let Some(mut ship) = self.ship.and_then(|tag| world.get_mut(tag)) else {
            return;
        };
        let turn = deg(SHIP_TURN * held.axis(Button::Right, Button::Left));
        let heading = (ship.heading + turn).wrapped();
        ship.heading = heading;
        ship.set_velocity(next_velocity(ship.velocity(), heading, held));
        if let Some(eye) = &mut ship.eye {
            eye.lens = self.radar.lens(heading + self.radar.bearing);
        }
        ship.appearance.mood = if is_shielded {
            Mood::Shielded
        } else {
            Mood::Calm
        };
        // The flame is told by `aim`, so that it can show through a shield.
        ship.aim = if held.has(Button::Up) {
            heading + deg(180.0)
        } else {
            heading
        };
    }

    fn fire(&mut self, world: &mut World<Role>) {
        let Some(ship) = self.ship.and_then(|tag| world.get(tag)) else {
            return;
        };
        let heading = ship.heading;
        let muzzle = ship.position() + heading.direction() * 0.8;
        let velocity = ship.velocity() * 0.5 + heading.direction() * SHOT_SPEED;
        self.reloaded_at = world.tick + RELOAD_TICKS;
        world.spawn(shot(
            Side::Player,
            muzzle,
            velocity,
            world.tick + SHOT_TICKS,
        ));
        world.add_effect(EffectKind::Muzzle, muzzle, heading, 0.5);
    }
}

fn next_velocity(mut velocity: DVec2, heading: Angle, held: Buttons) -> DVec2 {
    velocity *= COASTING;
    if held.has(Button::Down) {
        velocity *= BRAKING;
    }
    if held.has(Button::Up) {
        velocity += heading.direction() * THRUST * TICK;
    }
    velocity.clamp_length_max(TOP_SPEED)
}

impl HashState for Player {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.lives);
        hasher.add(&self.radar.bearing);
        hasher.add(&self.radar.fov);
        hasher.add(&self.reloaded_at);
        hasher.add(&self.shielded_until);
        hasher.add(&self.respawn_at);
    }
}
