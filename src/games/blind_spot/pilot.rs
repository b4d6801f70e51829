//! The pilot, which plays a room's plan with the same inputs that a person has.

use super::room::Room;
use super::tether::NOTCH;
use crate::drag::{Grip, Part, Snap};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Command, Input};
use crate::level::PlanStep;
use crate::time::TICK;

/// In world units.
const ARRIVED: f64 = 0.08;
/// How far from a camera the pointer goes to turn it.
const POINTER_REACH: f64 = 3.0;
// In ticks, each from the start of a tether's step.
const PRESS_AT: u32 = 6;
const SLID_AT: u32 = 50;
const TURN_TICKS: u32 = 50;
const PAUSE_TICKS: u32 = 14;
/// Spent turning to face the way that an echo is to go.
const FACING_TICKS: u32 = 13;

/// How a person's play differs from the plan.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sloppiness {
    /// Added to every time.
    pub seconds: f64,
    /// Added to every aim.
    pub degrees: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pilot {
    pub sloppiness: Sloppiness,
    /// The index of the step under way.
    step: usize,
    /// Spent on it so far.
    ticks: u32,
    /// Where the camera of a tether's step stood and faced as the step began.
    camera_was: Option<(DVec2, Angle)>,
}

impl Pilot {
    pub fn input(&mut self, room: &Room) -> Input {
        while let Some(step) = room.level.mission.plan.get(self.step) {
            if let Some(input) = self.play(room, step) {
                self.ticks += 1;
                return input;
            }
            self.step += 1;
            self.ticks = 0;
            self.camera_was = None;
        }
        Input::default()
    }

    /// `None` once the step is done.
    fn play(&mut self, room: &Room, step: &PlanStep) -> Option<Input> {
        let late = self.sloppiness.seconds;
        if let Some(to) = step.go {
            return walk(room, to, step.by.map(|time| time + late));
        }
        if let Some(number) = step.tether {
            return self.work_tether(room, number, step);
        }
        if let Some(heading) = step.echo {
            return self.send_echo(heading);
        }
        let is_waiting = match (step.wait, step.until) {
            (Some(seconds), _) => f64::from(self.ticks) * TICK < seconds + late,
            (_, Some(time)) => room.time() < time + late,
            (None, None) => false,
        };
        if is_waiting {
            Some(Input::default())
        } else {
            None
        }
    }

    fn work_tether(&mut self, room: &Room, number: u32, step: &PlanStep) -> Option<Input> {
        let wanted = room.cameras.get(number as usize - 1)?;
        let camera = room.world.get(wanted.tag)?;
        let lens = camera.eye?.lens;
        let now = (camera.position(), lens.facing_at(room.time()));
        let (from, was_facing) = *self.camera_was.get_or_insert(now);

        let turn_from = if step.slide.is_some() {
            SLID_AT
        } else {
            PRESS_AT
        };
        let release_at = turn_from + TURN_TICKS + PAUSE_TICKS;
        if self.ticks > release_at {
            return None;
        }
        let place = step.slide.unwrap_or(from);
        let facing = step.facing.unwrap_or(was_facing) + deg(self.sloppiness.degrees);
        let pointer = if self.ticks <= turn_from {
            from.lerp(place, self.progress(PRESS_AT, SLID_AT))
        } else {
            let turned = self.progress(turn_from, turn_from + TURN_TICKS);
            let heading = was_facing + was_facing.turn_to(facing) * turned;
            place + heading.direction() * POINTER_REACH
        };
        let mut input = Input {
            pointer: Some(pointer.into()),
            ..Input::default()
        };
        let is_pressed = (PRESS_AT..release_at).contains(&self.ticks);
        input.held = input.held.with(Button::Click, is_pressed);
        if let Some(fov) = step.fov
            && is_pressed
            && self.ticks.is_multiple_of(4)
        {
            let notches = libm::log(lens.fov.degrees() / fov.degrees()) / libm::log(NOTCH);
            let grip = Grip {
                owner: wanted.tag,
                part: Part::Facing,
            };
            let notch = notches.round().clamp(-1.0, 1.0) as i32;
            input.commands.push(Command::Turn(grip, notch, Snap::Fine));
        }
        Some(input)
    }

    fn send_echo(&self, heading: Angle) -> Option<Input> {
        if self.ticks > FACING_TICKS {
            return None;
        }
        let way = (heading + deg(self.sloppiness.degrees)).direction();
        let mut input = Input::steered(way * 0.1);
        input.held = input
            .held
            .with(Button::AimRight, self.ticks == FACING_TICKS);
        Some(input)
    }

    /// Eases from 0 to 1 between two ticks of the step.
    fn progress(&self, from: u32, to: u32) -> f64 {
        let share = (f64::from(self.ticks.saturating_sub(from)) / f64::from(to - from)).min(1.0);
        share * share * (3.0 - 2.0 * share)
    }
}

/// At full speed, or else at the pace that arrives at a time.
fn walk(room: &Room, to: DVec2, by: Option<f64>) -> Option<Input> {
    let way = to - room.thief_at();
    let seconds_left = by.map_or(0.0, |time| time - room.time());
    if way.length() < ARRIVED && seconds_left <= 0.0 {
        return None;
    }
    let velocity = way / seconds_left.max(TICK);
    Some(Input::steered(velocity / room.level.thief.speed))
}
