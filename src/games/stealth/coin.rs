//! A coin: aiming it, and its flight.
//!
//! It is aimed while a button is down, and thrown as that is let go. The pointer aims at a place.
//! With the key the thief stands still, and the directions move the place.

use super::setup::{Role, short_of_walls};
use crate::geometry::{Angle, DVec2};
use crate::input::{Button, Input};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;

// In world units.
const LONGEST_THROW: f64 = 9.0;
/// Where the key first aims, ahead of the thief.
const USUAL_THROW: f64 = 6.0;
/// A coin that is aimed nearer than this is put away.
const SHORTEST_THROW: f64 = 1.0;
/// Walls do not muffle it.
pub(super) const EARSHOT: f64 = 5.0;
/// In units a second.
const AIMING_SPEED: f64 = 9.0;

// In seconds.
pub(super) const FLIGHT_TIME: f64 = 0.5;
/// From the throw until it is no longer shown.
pub(super) const LIFE: f64 = 7.0;
/// In ticks. A shorter press of the pointer is only a click.
const SHORTEST_PRESS: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct CoinAim {
    /// Whichever began it, and must stay down.
    pub button: Button,
    /// The coin falls short of it if it is too far, or behind a wall.
    pub target: DVec2,
    ticks_held: u32,
}

impl CoinAim {
    pub fn at_pointer(pointer: DVec2) -> Self {
        Self {
            button: Button::Click,
            target: pointer,
            ticks_held: 0,
        }
    }

    pub fn ahead(thief: DVec2, facing: Angle) -> Self {
        Self {
            button: Button::AimRight,
            target: thief + facing.direction() * USUAL_THROW,
            ticks_held: 0,
        }
    }

    pub fn is_by_keys(self) -> bool {
        self.button != Button::Click
    }

    /// For a tick in which its button is still down.
    pub fn follow(&mut self, input: &Input, thief: DVec2) {
        self.ticks_held += 1;
        if self.is_by_keys() {
            let offset = self.target - thief + input.steering() * AIMING_SPEED * TICK;
            self.target = thief + offset.clamp_length_max(LONGEST_THROW);
        } else if let Some(pointer) = input.pointer {
            self.target = pointer.at();
        }
    }

    /// Where the coin would land, or `None` if letting go now would throw nothing.
    pub fn landing(self, world: &World<Role>, thief: DVec2) -> Option<DVec2> {
        let throw = (self.target - thief).clamp_length_max(LONGEST_THROW);
        let is_click = !self.is_by_keys() && self.ticks_held < SHORTEST_PRESS;
        let landing = short_of_walls(world, thief, throw);
        (!is_click && landing.distance(thief) >= SHORTEST_THROW).then_some(landing)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Coin {
    pub from: DVec2,
    pub to: DVec2,
    /// In seconds.
    pub age: f64,
}

impl Coin {
    /// Returns whether it lands within these seconds.
    pub fn fly(&mut self, seconds: f64) -> bool {
        let was_in_the_air = self.age < FLIGHT_TIME;
        self.age += seconds;
        was_in_the_air && self.age >= FLIGHT_TIME
    }
}

impl HashState for CoinAim {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(self.button as u32));
        hasher.add(&self.target);
        hasher.add(&self.ticks_held);
    }
}

impl HashState for Coin {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.to);
        hasher.add(&self.age);
    }
}
