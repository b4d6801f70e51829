//! The tether, which takes hold of a camera and turns it.
//!
//! The pointer presses on a camera or its cone. The cone then turns to the pointer, or the camera slides while
//! the pointer is on its rail. Fire takes the nearest camera instead, and the directions turn it.

use super::bodies::Role;
use super::cameras::{HACK_TIME, Lock, Power, SecurityCamera};
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Sector, Shape, deg, hits};
use crate::input::{Button, Command, Input};
use crate::lens::Lens;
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

/// A shorter hold is a slip of the hand. It changes nothing, and costs nothing.
const SHORTEST_HOLD: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tether {
    /// Its index among the cameras.
    pub camera: usize,
    /// Whichever took hold, and must stay down.
    button: Button,
    pub ticks_held: u32,
    /// As the camera was before.
    old_power: Power,
    /// It is put back too, or tapping would keep a camera from ever marking.
    old_lock: Option<Lock>,
    old_lens: Lens,
    old_place: DVec2,
}

/// What a tick does to a hold.
pub(super) enum Hold {
    GoesOn(Tether),
    Ends,
    /// It was a slip, and is undone.
    IsUndone,
}

/// The index of the camera that a press asks for: one under the `pointer` or, with none, the nearest.
/// One in reach comes first.
pub(super) fn camera_asked_for(
    world: &World<Role>,
    cameras: &[SecurityCamera],
    thief: DVec2,
    pointer: Option<DVec2>,
) -> Option<usize> {
    let mut best = None;
    for (index, camera) in cameras.iter().enumerate() {
        let Some(entity) = world.get(camera.tag) else {
            continue;
        };
        let at = entity.position();
        let is_pointed_at = |pointer: DVec2| {
            let cone = entity.eye.map(|eye| eye.lens.sector(at, world.time()));
            let is_in_cone = cone.is_some_and(|cone| hits(&cone.into(), &Shape::dot(pointer)));
            is_in_cone || at.distance(pointer) < PRESS_RADIUS
        };
        if can_be_taken(world, camera) && pointer.is_none_or(is_pointed_at) {
            let is_far = !is_in_reach(world, camera, thief);
            let rank = (is_far, at.distance(pointer.unwrap_or(thief)));
            if best.is_none_or(|(_, best_rank)| rank < best_rank) {
                best = Some((index, rank));
            }
        }
    }
    best.map(|(index, _)| index)
}

impl Tether {
    /// `camera` is an index.
    pub fn attach(
        world: &mut World<Role>,
        cameras: &mut [SecurityCamera],
        camera: usize,
        button: Button,
    ) -> Option<Self> {
        let entity = world.get(cameras[camera].tag)?;
        let tether = Self {
            camera,
            button,
            ticks_held: 0,
            old_power: cameras[camera].power,
            old_lock: cameras[camera].lock,
            old_lens: entity.eye?.lens,
            old_place: entity.position(),
        };
        seize(world, &mut cameras[camera]);
        Some(tether)
    }

    /// A camera that is still hacked can be taken again for nothing, but stays hacked no longer.
    pub fn is_free(self) -> bool {
        matches!(self.old_power, Power::Hacked { .. })
    }

    /// Works the camera for a tick.
    pub fn hold(
        mut self,
        world: &mut World<Role>,
        cameras: &mut [SecurityCamera],
        input: &Input,
    ) -> Hold {
        let held = &mut cameras[self.camera];
        if held.power != Power::Tethered {
            return Hold::Ends;
        }
        self.ticks_held += 1;
        if !input.held.has(self.button) || self.ticks_held > LONGEST_HOLD {
            return self.let_go(world, held);
        }
        let Some(mut camera) = world.get_mut(held.tag) else {
            return Hold::Ends;
        };
        match input.pointer {
            Some(pointer) if self.button == Button::Click => {
                follow_pointer(&mut camera, held, pointer.at());
            }
            _ => follow_keys(&mut camera, held, input),
        }
        widen(&mut camera, input);
        Hold::GoesOn(self)
    }

    fn let_go(self, world: &mut World<Role>, held: &mut SecurityCamera) -> Hold {
        if self.ticks_held < SHORTEST_HOLD {
            if let Some(mut camera) = world.get_mut(held.tag) {
                camera.set_position(self.old_place);
                if let Some(eye) = &mut camera.eye {
                    eye.lens = self.old_lens;
                }
            }
            held.set_power(world, self.old_power);
            held.lock = self.old_lock;
            return Hold::IsUndone;
        }
        let until = match self.old_power {
            Power::Hacked { until } => until,
            _ => world.time() + HACK_TIME,
        };
        held.set_power(world, Power::Hacked { until });
        Hold::Ends
    }
}

/// Whether it is working or waiting, and not on a tank.
pub(super) fn can_be_taken(world: &World<Role>, camera: &SecurityCamera) -> bool {
    let entity = world.get(camera.tag);
    camera.power != Power::Off && entity.is_some_and(|entity| entity.attachment.is_none())
}

/// Whether it is near enough, and in plain view.
pub(super) fn is_in_reach(world: &World<Role>, camera: &SecurityCamera, thief: DVec2) -> bool {
    let Some(at) = world.position(camera.tag) else {
        return false;
    };
    if at.distance(thief) > REACH {
        return false;
    }
    // From the camera's side, where it is known how an eye on a wall's face sees.
    let toward_thief = Sector::clamped(at, REACH + 1.0, Angle::of(thief - at), deg(10.0));
    let lit = world.bodies().lit(&toward_thief, OPAQUE);
    lit.sees(&Shape::dot(thief)).is_some()
}

/// A sweep stops for good, where it is.
fn seize(world: &mut World<Role>, held: &mut SecurityCamera) {
    held.set_power(world, Power::Tethered);
    let now = world.time();
    let Some(mut camera) = world.get_mut(held.tag) else {
        return;
    };
    if let Some(eye) = &mut camera.eye {
        eye.lens.facing = eye.lens.facing_at(now);
        eye.lens.sweep = Angle::ZERO;
    }
    let at = camera.position();
    world.add_effect(EffectKind::Zap, at, Angle::ZERO, 1.2);
}

fn follow_pointer(camera: &mut EntityMut<Role>, held: &SecurityCamera, pointer: DVec2) {
    if let Some(rail) = held.rail
        && rail.nearest(pointer).distance(pointer) < DEAD_ZONE
    {
        camera.set_position(rail.nearest(pointer));
    } else if camera.position().distance(pointer) > DEAD_ZONE {
        let facing = Angle::of(pointer - camera.position());
        camera.look_toward(facing);
    }
}

fn follow_keys(camera: &mut EntityMut<Role>, held: &SecurityCamera, input: &Input) {
    let steering = input.steering();
    if let Some(eye) = camera.eye
        && steering.length() > 0.3
    {
        camera.look_toward(eye.lens.facing.toward(Angle::of(steering), TURN_DEGREES));
    }
    if let Some(rail) = held.rail {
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
        hasher.add(&self.old_power);
        hasher.add(&self.old_lock);
        hasher.add(&self.old_lens);
        hasher.add(&self.old_place);
    }
}
