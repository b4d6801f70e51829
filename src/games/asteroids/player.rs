//! The player: lives, upgrades and timers, and flying the ship.

use super::bodies::{self, ENEMY_SHOTS, RADAR_TARGETS, SHOT_SPEED};
use super::radar::Radar;
use super::roles::{Role, Side};
use super::upgrades::{Upgrade, Upgrades};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Buttons, Input};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;

pub(super) const LIVES: u32 = 3;
/// Degrees a tick.
pub(super) const SHIP_TURN: f64 = 4.0;
/// Units a second, each second.
const THRUST: f64 = 17.0;
/// The share of its speed that the ship keeps each tick.
const COASTING: f64 = 0.993;
const BRAKING: f64 = 0.96;
const TOP_SPEED: f64 = 15.0;
/// By the level of rapid fire.
const RELOAD_TICKS: [u32; 4] = [14, 11, 9, 7];
const TWIN_RELOAD_TICKS: u32 = 3;
const SHOT_TICKS: u32 = 48;
const LAUNCH_SHIELD_TICKS: u32 = 180;
const HITS_TO_WRECK: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct Player {
    /// `None` while it is wrecked, and between waves.
    pub ship: Option<Tag>,
    pub lives: u32,
    pub radar: Radar,
    pub upgrades: Upgrades,
    /// The ticks at which these things happen.
    reloaded_at: u32,
    pub shielded_until: u32,
    pub respawn_at: u32,
}

impl Player {
    pub fn new() -> Self {
        Self {
            lives: LIVES,
            ..Self::default()
        }
    }

    pub fn hits_to_wreck(&self) -> u32 {
        HITS_TO_WRECK + self.upgrades.level(Upgrade::Armour)
    }

    /// Puts a whole ship in space, with all that has been fitted to it.
    pub fn launch(&mut self, world: &mut World<Role>, at: DVec2) {
        let mut watches = RADAR_TARGETS;
        if self.upgrades.has(Upgrade::DragField) {
            watches = watches | ENEMY_SHOTS;
        }
        let lens = self.radar.lens(deg(90.0), &self.upgrades);
        let ship = world.spawn(bodies::ship(at, lens, watches));
        if self.upgrades.has(Upgrade::RearDish) {
            let lens = Radar::rear_lens(deg(90.0), &self.upgrades);
            world.spawn(bodies::rear_dish(ship, lens, watches));
        }
        for index in 0..self.upgrades.level(Upgrade::Drone) {
            world.spawn(bodies::wingman(ship, index));
        }
        self.ship = Some(ship);
        self.shielded_until = world.tick + LAUNCH_SHIELD_TICKS;
    }

    pub fn steer(&mut self, world: &mut World<Role>, input: &Input) {
        self.fly(world, input.held);
        self.aim_radar(world, input);
        if input.held.has(Button::Fire) && world.tick >= self.reloaded_at {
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
        ship.set_velocity(next_velocity(ship.velocity(), heading.direction(), held));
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

    fn aim_radar(&mut self, world: &mut World<Role>, input: &Input) {
        let Some(mut ship) = self.ship.and_then(|tag| world.get_mut(tag)) else {
            return;
        };
        let heading = ship.heading;
        self.radar.adjust(input.held);
        if let Some(pointer) = input.pointer
            && input.held.has(Button::Click)
        {
            let toward = Angle::of(pointer.at() - ship.position());
            self.radar.swing_toward(toward - heading);
        }
        if let Some(eye) = &mut ship.eye {
            eye.lens = self.radar.lens(heading, &self.upgrades);
        }
        for tag in world.tags_where(|role| role == Role::RearDish) {
            if let Some(mut dish) = world.get_mut(tag)
                && let Some(eye) = &mut dish.eye
            {
                eye.lens = Radar::rear_lens(heading, &self.upgrades);
            }
        }
    }

    fn fire(&mut self, world: &mut World<Role>) {
        let Some(ship) = self.ship.and_then(|tag| world.get(tag)) else {
            return;
        };
        let heading = ship.heading;
        let forward = heading.direction();
        let nose = ship.position() + forward * 0.8;
        let velocity = ship.velocity() * 0.5 + forward * SHOT_SPEED;
        let rapid_fire = self.upgrades.level(Upgrade::RapidFire);
        self.reloaded_at = world.tick + RELOAD_TICKS[rapid_fire as usize];
        let mut barrels: &[f64] = &[0.0];
        if self.upgrades.has(Upgrade::TwinGuns) {
            barrels = &[-0.4, 0.4];
            self.reloaded_at += TWIN_RELOAD_TICKS;
        }
        let until = world.tick + SHOT_TICKS;
        for &to_the_left in barrels {
            let muzzle = nose + forward.perp() * to_the_left;
            world.spawn(bodies::shot(Side::Player, muzzle, velocity, until));
        }
        world.add_effect(EffectKind::Muzzle, nose, heading, 0.5);
    }
}

/// A tick later. `forward` is a unit vector.
pub(super) fn next_velocity(mut velocity: DVec2, forward: DVec2, held: Buttons) -> DVec2 {
    velocity *= COASTING;
    if held.has(Button::Down) {
        velocity *= BRAKING;
    }
    if held.has(Button::Up) {
        velocity += forward * THRUST * TICK;
    }
    velocity.clamp_length_max(TOP_SPEED)
}

impl HashState for Player {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.lives);
        hasher.add(&self.radar.bearing);
        hasher.add(&self.radar.fov);
        hasher.add(&self.upgrades);
        hasher.add(&self.reloaded_at);
        hasher.add(&self.shielded_until);
        hasher.add(&self.respawn_at);
    }
}
