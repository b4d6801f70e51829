//! The player: lives, timers, and steering the tank.

use super::bodies::{Role, drive, fire};
use super::model::Model;
use crate::collision::Tag;
use crate::frame::Mood;
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Input, InputPoint};
use crate::level::TankModel;
use crate::scene::{HashState, StateHasher};
use crate::world::World;

pub(super) const LIVES: u32 = 3;
/// Of its own, in flight at once.
const MOST_SHELLS: u32 = 3;
const SHIELD_TICKS: u32 = 150;
/// Degrees a tick.
const KEY_TURN: f64 = 3.0;

/// What the turret follows: whichever the player used last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aiming {
    Hull,
    Keys,
    Pointer,
}

#[derive(Clone, Copy)]
pub(super) struct Wreck {
    pub at: DVec2,
    /// What fired the shot.
    pub by: Model,
}

impl Wreck {
    pub fn cause(self) -> &'static str {
        match self.by {
            Model::Player => "Your own ricochet",
            Model::Enemy(TankModel::Scout) => "A scout's shell",
            Model::Enemy(TankModel::Gunner) => "A gunner's shell",
            Model::Enemy(TankModel::Heavy) => "A heavy's shell",
            Model::Enemy(TankModel::Mortar) => "A mortar's bomb",
        }
    }
}

#[derive(Clone)]
pub(super) struct Player {
    /// `None` while it is wrecked.
    pub tank: Option<Tag>,
    /// Its latest. Only the view needs this.
    pub wreck: Option<Wreck>,
    pub lives: u32,
    /// In this arena. They decide only medals.
    pub hits_taken: u32,
    pub lives_lost: u32,
    pub aiming: Aiming,
    last_pointer: Option<InputPoint>,
    /// The ticks at which these things happen.
    reloaded_at: u32,
    pub rapid_fire_until: u32,
    pub shielded_until: u32,
    pub respawn_at: u32,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            tank: None,
            wreck: None,
            lives: LIVES,
            hits_taken: 0,
            lives_lost: 0,
            aiming: Aiming::Hull,
            last_pointer: None,
            reloaded_at: 0,
            rapid_fire_until: 0,
            shielded_until: 0,
            respawn_at: 0,
        }
    }
}

impl Player {
    pub fn enter(&mut self, tank: Tag, tick: u32) {
        self.tank = Some(tank);
        self.raise_shield(tick);
    }

    pub fn raise_shield(&mut self, tick: u32) {
        self.shielded_until = tick + SHIELD_TICKS;
    }

    /// How many of its shells may be in flight.
    pub fn most_shells(&self, tick: u32) -> u32 {
        MOST_SHELLS * self.rate_of_fire(tick)
    }

    pub fn shells_ready(&self, world: &World<Role>) -> u32 {
        let is_own = |role| matches!(role, Role::Shell { by, .. } if by == Model::Player);
        let in_flight = world.count(is_own) as u32;
        self.most_shells(world.tick).saturating_sub(in_flight)
    }

    /// As a multiple of the usual.
    fn rate_of_fire(&self, tick: u32) -> u32 {
        if tick < self.rapid_fire_until { 2 } else { 1 }
    }

    pub fn steer(&mut self, world: &mut World<Role>, input: &Input) {
        let turn = input.held.axis(Button::AimRight, Button::AimLeft);
        self.choose_aiming(input, turn);
        let Some(tag) = self.tank else { return };
        let spec = Model::Player.spec();
        let tick = world.tick;
        drive(world, tag, input.steering() * spec.speed);

        let Some(mut tank) = world.get_mut(tag) else {
            return;
        };
        let wanted = match (self.aiming, self.last_pointer) {
            (Aiming::Pointer, Some(pointer)) => Angle::of(pointer.at() - tank.position()),
            (Aiming::Keys, _) => tank.aim + deg(turn * KEY_TURN),
            _ => tank.heading,
        };
        tank.aim = tank.aim.toward(wanted, spec.turret_turn);
        if tick < self.shielded_until {
            tank.appearance.mood = Mood::Shielded;
        }
    }

    /// Returns where it fired from, if it did.
    pub fn work_gun(&mut self, world: &mut World<Role>, input: &Input) -> Option<DVec2> {
        let tag = self.tank?;
        let wants_to_fire = input.held.has(Button::Fire) || input.held.has(Button::Click);
        if !wants_to_fire || world.tick < self.reloaded_at || self.shells_ready(world) == 0 {
            return None;
        }
        self.reloaded_at = world.tick + Model::Player.spec().reload / self.rate_of_fire(world.tick);
        fire(world, tag, Model::Player);
        world.position(tag)
    }

    fn choose_aiming(&mut self, input: &Input, turn: f64) {
        let pointer_moved = match (self.last_pointer, input.pointer) {
            (Some(before), Some(now)) => before != now,
            _ => false,
        };
        if turn != 0.0 {
            self.aiming = Aiming::Keys;
        } else if pointer_moved || input.held.has(Button::Click) {
            self.aiming = Aiming::Pointer;
        }
        self.last_pointer = input.pointer.or(self.last_pointer);
    }
}

impl HashState for Player {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.lives);
        hasher.add(&(self.aiming as u32));
        hasher.add(&self.last_pointer.map(InputPoint::at));
        hasher.add(&self.reloaded_at);
        hasher.add(&self.rapid_fire_until);
        hasher.add(&self.shielded_until);
        hasher.add(&self.respawn_at);
    }
}
