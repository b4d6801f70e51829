//! Holding a camera.
//!
//! The pointer presses on a camera or its cone. The cone then turns to the pointer, or the camera slides while
//! the pointer is on its rail. Fire takes the nearest camera instead, and the directions turn it.

use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Segment, deg};
use crate::input::{Button, Command, Input};
use crate::lens::Lens;
use crate::scene::{HashState, StateHasher};
use crate::time::{TICK, TICK_RATE};
use crate::world::{EntityMut, World};

/// The seconds for which a camera stays hacked once it is let go.
pub const HACK_TIME: f64 = 4.0;
/// A pointer nearer than this to the camera or to its rail, in world units, gives no direction.
const DEAD_ZONE: f64 = 0.9;

/// The share of its usual time that a tick covers while the tether is held.
pub const SLOW_SPEED: f64 = 0.2;
/// Then it lets go, or it could keep a camera blind for ever.
pub(super) const LONGEST_HOLD: u32 = 8 * TICK_RATE;

// By the keys, in each tick.
const TURN_DEGREES: f64 = 1.6;
const SLIDE_UNITS: f64 = 5.0 * TICK;
const WIDENING_NOTCHES: f64 = 0.12;
/// The factor by which a notch of the wheel widens a cone. Its area stays the same.
pub const NOTCH: f64 = 1.15;
const NARROWEST: f64 = 10.0;
const WIDEST: f64 = 120.0;

/// A shorter hold is a slip of the hand. It changes nothing, and costs nothing.
pub const SHORTEST_HOLD: u32 = 15;

/// The camera that is held.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Among the game's cameras.
    pub index: usize,
    pub tag: Tag,
    pub rail: Option<Segment>,
}

/// `S` is what the game must put back if the hold turns out to be a slip.
#[derive(Clone, Copy, Debug)]
pub struct Tether<S> {
    pub target: Target,
    /// Whichever took hold, and must stay down.
    button: Button,
    pub(super) ticks_held: u32,
    /// As the camera was before.
    pub old_state: S,
    old_lens: Lens,
    old_place: DVec2,
}

/// What a tick does to a hold.
pub enum Hold {
    GoesOn,
    Ends,
    /// It was a slip, and the camera is back where it stood and faced.
    IsUndone,
}

impl<S> Tether<S> {
    /// A sweep stops for good, where it is.
    pub fn attach<R: Copy>(
        world: &mut World<R>,
        target: Target,
        button: Button,
        old_state: S,
    ) -> Option<Self> {
        let now = world.time();
        let mut camera = world.get_mut(target.tag)?;
        let old_place = camera.position();
        let eye = camera.eye.as_mut()?;
        let old_lens = eye.lens;
        eye.lens.facing = old_lens.facing_at(now);
        eye.lens.sweep = Angle::ZERO;
        world.add_effect(EffectKind::Zap, old_place, Angle::ZERO, 1.2);
        Some(Self {
            target,
            button,
            ticks_held: 0,
            old_state,
            old_lens,
            old_place,
        })
    }

    /// Works the camera for a tick.
    pub fn hold<R: Copy>(&mut self, world: &mut World<R>, input: &Input) -> Hold {
        let Some(mut camera) = world.get_mut(self.target.tag) else {
            return Hold::Ends;
        };
        self.ticks_held += 1;
        if !input.held.has(self.button) || self.ticks_held > LONGEST_HOLD {
            return self.let_go(&mut camera);
        }
        match input.pointer {
            Some(pointer) if self.button == Button::Click => {
                follow_pointer(&mut camera, self.target.rail, pointer.at());
            }
            _ => follow_keys(&mut camera, self.target.rail, input),
        }
        widen(&mut camera, input);
        Hold::GoesOn
    }

    fn let_go<R>(&self, camera: &mut EntityMut<R>) -> Hold {
        if self.ticks_held >= SHORTEST_HOLD {
            return Hold::Ends;
        }
        camera.set_position(self.old_place);
        if let Some(eye) = &mut camera.eye {
            eye.lens = self.old_lens;
        }
        Hold::IsUndone
    }
}

/// It keeps its aim but takes its `own` width, or any cone could be left as a harmless sliver.
pub fn lens_after_hack(lens: Lens, own: Lens) -> Lens {
    Lens {
        fov: own.fov,
        range: own.range,
        ..lens
    }
}

fn follow_pointer<R>(camera: &mut EntityMut<R>, rail: Option<Segment>, pointer: DVec2) {
    if let Some(rail) = rail
        && rail.nearest(pointer).distance(pointer) < DEAD_ZONE
    {
        camera.set_position(rail.nearest(pointer));
    } else if camera.position().distance(pointer) > DEAD_ZONE {
        let facing = Angle::of(pointer - camera.position());
        camera.look_toward(facing);
    }
}

fn follow_keys<R>(camera: &mut EntityMut<R>, rail: Option<Segment>, input: &Input) {
    let steering = input.steering();
    if let Some(eye) = camera.eye
        && steering.length() > 0.3
    {
        camera.look_toward(eye.lens.facing.toward(Angle::of(steering), TURN_DEGREES));
    }
    if let Some(rail) = rail {
        let way = input.held.axis(Button::AimLeft, Button::AimRight);
        let slid = camera.position() + rail.vector().normalize_or_zero() * way * SLIDE_UNITS;
        camera.set_position(rail.nearest(slid));
    }
}

/// Trades range for width.
fn widen<R>(camera: &mut EntityMut<R>, input: &Input) {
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

impl<S: HashState> HashState for Tether<S> {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(self.target.index as u32));
        hasher.add(&(self.button as u32));
        hasher.add(&self.ticks_held);
        hasher.add(&self.old_state);
        hasher.add(&self.old_lens);
        hasher.add(&self.old_place);
    }
}
