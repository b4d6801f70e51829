//! The tether, which takes hold of a camera and turns it.
//!
//! The pointer presses on a camera. The cone then turns to the pointer, or the camera slides while
//! the pointer is on its rail. Fire takes the nearest camera instead, and the directions turn it.

use super::bodies::Role;
use super::cameras::{HACK_TIME, Power, Watcher};
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Sector, Shape, deg};
use crate::input::{Button, Buttons, Command, Input};
use crate::scene::{HashState, StateHasher};
use crate::time::{TICK, TICK_RATE};
use crate::world::{EntityMut, OPAQUE, World};

// In world units.
pub(super) const REACH: f64 = 7.0;
/// A press this near a camera is on it.
const PRESS_RADIUS: f64 = 1.5;
/// A pointer nearer than this to the camera, or to its rail, gives no direction.
const DEAD_ZONE: f64 = 0.9;

/// The share of its usual time that a tick covers while the tether is held.
pub(super) const SLOW_SPEED: f64 = 0.2;
/// Then it lets go, or it could keep a camera blind for ever.
pub(super) const LONGEST_HOLD: u32 = 8 * TICK_RATE;

// By the keys, in each tick.
const TURN_DEGREES: f64 = 1.6;
const SLIDE_UNITS: f64 = 5.0 * TICK;
const WIDENING_NOTCHES: f64 = 0.12;
/// The factor by which a notch of the wheel widens a cone. Its area stays the same.
pub(super) const NOTCH: f64 = 1.15;
const NARROWEST: f64 = 10.0;
const WIDEST: f64 = 120.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tether {
    /// Its index among the cameras.
    pub camera: usize,
    /// Whichever took hold, and must stay down.
    button: Button,
    pub ticks_held: u32,
}

impl Tether {
    /// Takes hold of a camera, if a button that has just been `pressed` asks for one in reach.
    pub fn attach(
        world: &mut World<Role>,
        cameras: &mut [Watcher],
        thief: DVec2,
        input: &Input,
        pressed: Buttons,
    ) -> Option<Self> {
        let (button, near, radius) = if pressed.has(Button::Click) {
            (Button::Click, input.pointer?.at(), PRESS_RADIUS)
        } else if pressed.has(Button::Fire) {
            (Button::Fire, thief, f64::INFINITY)
        } else {
            return None;
        };
        let mut nearest = None;
        let mut nearest_distance = radius;
        for (index, camera) in cameras.iter().enumerate() {
            if is_in_reach(world, camera, thief)
                && let Some(at) = world.position(camera.tag)
                && at.distance(near) < nearest_distance
            {
                nearest = Some(index);
                nearest_distance = at.distance(near);
            }
        }
        let camera = nearest?;
        seize(world, &mut cameras[camera]);
        Some(Self {
            camera,
            button,
            ticks_held: 0,
        })
    }

    /// Works the camera for a tick. It is `None` once it has let go.
    pub fn hold(
        mut self,
        world: &mut World<Role>,
        cameras: &mut [Watcher],
        input: &Input,
    ) -> Option<Self> {
        let watcher = &mut cameras[self.camera];
        if watcher.power != Power::Tethered {
            return None;
        }
        self.ticks_held += 1;
        if !input.held.has(self.button) || self.ticks_held > LONGEST_HOLD {
            let until = world.time() + HACK_TIME;
            watcher.set_power(world, Power::Hacked { until });
            return None;
        }
        let mut camera = world.get_mut(watcher.tag)?;
        match input.pointer {
            Some(pointer) if self.button == Button::Click => {
                follow_pointer(&mut camera, watcher, pointer.at());
            }
            _ => follow_keys(&mut camera, watcher, input),
        }
        widen(&mut camera, input);
        Some(self)
    }
}

/// Whether it is working or waiting, near enough, in plain view, and not on a tank.
pub(super) fn is_in_reach(world: &World<Role>, camera: &Watcher, thief: DVec2) -> bool {
    let Some(entity) = world.get(camera.tag) else {
        return false;
    };
    let at = entity.position();
    if camera.power == Power::Off || entity.attachment.is_some() || at.distance(thief) > REACH {
        return false;
    }
    // From the camera's side, where it is known how an eye on a wall's face sees.
    let toward_thief = Sector::clamped(at, REACH + 1.0, Angle::of(thief - at), deg(10.0));
    let lit = world.bodies().lit(&toward_thief, OPAQUE);
    lit.sees(&Shape::dot(thief)).is_some()
}

/// A sweep stops for good, where it is.
fn seize(world: &mut World<Role>, watcher: &mut Watcher) {
    watcher.set_power(world, Power::Tethered);
    let now = world.time();
    let Some(mut camera) = world.get_mut(watcher.tag) else {
        return;
    };
    if let Some(eye) = &mut camera.eye {
        eye.lens.facing = eye.lens.facing_at(now);
        eye.lens.sweep = Angle::ZERO;
    }
    let at = camera.position();
    world.add_effect(EffectKind::Zap, at, Angle::ZERO, 1.2);
}

fn follow_pointer(camera: &mut EntityMut<Role>, watcher: &Watcher, pointer: DVec2) {
    if let Some(rail) = watcher.rail
        && rail.nearest(pointer).distance(pointer) < DEAD_ZONE
    {
        camera.set_position(rail.nearest(pointer));
    } else if camera.position().distance(pointer) > DEAD_ZONE {
        let facing = Angle::of(pointer - camera.position());
        camera.look_toward(facing);
    }
}

fn follow_keys(camera: &mut EntityMut<Role>, watcher: &Watcher, input: &Input) {
    let steering = input.steering();
    if let Some(eye) = camera.eye
        && steering.length() > 0.3
    {
        camera.look_toward(eye.lens.facing.toward(Angle::of(steering), TURN_DEGREES));
    }
    if let Some(rail) = watcher.rail {
        let way = input.held.axis(Button::AimLeft, Button::AimRight);
        let slid = camera.position() + rail.vector().normalize_or_zero() * way * SLIDE_UNITS;
        camera.set_position(rail.nearest(slid));
    }
}

/// Trades range for width.
fn widen(camera: &mut EntityMut<Role>, input: &Input) {
    let mut notches = input.held.axis(Button::Narrower, Button::Wider) * WIDENING_NOTCHES;
    for command in &input.commands {
        if let Command::Turn(_, turned, _) = command {
            notches -= f64::from(*turned);
        }
    }
    let Some(eye) = &mut camera.eye else { return };
    let fov = eye.lens.fov.degrees();
    if notches == 0.0 || fov == 0.0 {
        return;
    }
    let new_fov = (fov * libm::pow(NOTCH, notches)).clamp(NARROWEST.min(fov), WIDEST.max(fov));
    eye.lens.range *= (fov / new_fov).sqrt();
    eye.lens.fov = deg(new_fov);
}

impl HashState for Tether {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(self.camera as u32));
        hasher.add(&(self.button as u32));
        hasher.add(&self.ticks_held);
    }
}
