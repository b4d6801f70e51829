//! From a gamepad's sticks to a step's input.

use crate::app::pad::Pad;
use crate::frame::{Look, Thing};
use crate::geometry::{Angle, DVec2};
use crate::input::{Button, Buttons, Input};
use crate::replay::Session;

/// How far from the player the right stick puts the pointer, in world units.
const AIM_DISTANCE: f64 = 5.0;
/// A stick that springs back passes through every direction, so a slighter tilt does not aim.
const AIMING_TILT: f64 = 0.4;
/// A ship within so many degrees of the stick stops turning. It is over half of a tick's turn.
const NEAR_ENOUGH: f64 = 3.0;
/// It thrusts once the stick is tilted so far, and it faces within so many degrees of that way.
const THRUST_TILT: f64 = 0.7;
const THRUST_DEGREES: f64 = 50.0;

#[derive(Default)]
pub struct StickInput {
    /// A turret stays the way that the right stick last pointed.
    aim: Option<DVec2>,
}

impl StickInput {
    /// Where the pointer is to be shown, if the stick has it.
    pub fn aimed_at(&self, player: &Thing) -> Option<DVec2> {
        Some(player.at + self.aim? * AIM_DISTANCE)
    }

    pub fn apply(&mut self, pad: &Pad, session: &Session, input: &mut Input) {
        let turns_by_buttons = input.held.axis(Button::AimLeft, Button::AimRight) != 0.0;
        if !pad.is_in_use || turns_by_buttons {
            self.aim = None;
        }
        if !pad.is_in_use {
            return;
        }
        let frame = session.now();
        // Cards on offer are chosen among as in a menu.
        if frame.hud.offer.is_some() {
            return;
        }
        let steering = pad.sticks.left();
        if steering != DVec2::ZERO {
            input.stick = Some(steering.into());
        }
        // Where there are things to drag, the right stick is the pointer's.
        if frame.handles.is_empty()
            && let Some(player) = frame.player()
        {
            self.control(player, pad, input);
        }
    }

    fn control(&mut self, player: &Thing, pad: &Pad, input: &mut Input) {
        // A thief stands still to turn a camera or to aim a coin, so either stick will do.
        let is_aiming = input.held.has(Button::Fire) || input.held.has(Button::AimRight);
        match player.look {
            Look::Ship => fly(player, pad, input),
            Look::PlayerTank => {
                self.aim = aim_of(pad).or(self.aim);
                input.pointer = self.aimed_at(player).map(Into::into);
            }
            _ if is_aiming && aim_of(pad).is_some() => {
                input.stick = Some(pad.sticks.right().into());
            }
            _ => {}
        }
    }
}

fn aim_of(pad: &Pad) -> Option<DVec2> {
    let tilt = pad.sticks.right();
    (tilt.length() > AIMING_TILT).then(|| tilt.normalize())
}

/// The ship turns to the left stick and flies that way, and its radar swings to the right stick.
fn fly(ship: &Thing, pad: &Pad, input: &mut Input) {
    let steering = pad.sticks.left();
    if steering != DVec2::ZERO {
        input.held = buttons_toward(steering, ship.heading, input.held);
    }
    if let Some(aim) = aim_of(pad) {
        input.pointer = Some((ship.at + aim * AIM_DISTANCE).into());
        input.held = input.held.with(Button::Click, true);
    }
}

fn buttons_toward(steering: DVec2, heading: Angle, held: Buttons) -> Buttons {
    let to_the_left = heading.turn_to(Angle::of(steering)).degrees();
    let thrusts = steering.length() > THRUST_TILT && to_the_left.abs() < THRUST_DEGREES;
    held.with(Button::Left, to_the_left > NEAR_ENOUGH)
        .with(Button::Right, to_the_left < -NEAR_ENOUGH)
        .with(Button::Up, thrusts)
        .with(Button::Down, false)
}
