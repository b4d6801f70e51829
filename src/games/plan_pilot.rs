//! The pilot, which plays a level's plan with the same inputs that a person has.

use super::tether::NOTCH;
use crate::collision::Tag;
use crate::drag::{Grip, Part, Snap};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Command, Input};
use crate::lens::Lens;
use crate::level::{Level, PlanStep};
use crate::time::{TICK, smoothed};
use crate::world::World;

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
/// Spent aiming a coin at the least, so that somebody who watches sees its arc.
const AIMING_TICKS: u32 = 24;

/// What the pilot knows of the game.
pub(super) struct Seat<'a> {
    pub level: &'a Level,
    pub time: f64,
    pub thief_at: DVec2,
    /// In the level's order.
    pub cameras: Vec<Option<CameraPose>>,
    /// Where a coin is aimed, while one is.
    pub coin_aim: Option<DVec2>,
}

#[derive(Clone, Copy)]
pub(super) struct CameraPose {
    tag: Tag,
    at: DVec2,
    lens: Lens,
}

impl CameraPose {
    /// `None` for one that is gone.
    pub fn of_each<R: Copy>(
        world: &World<R>,
        tags: impl Iterator<Item = Tag>,
    ) -> Vec<Option<Self>> {
        let pose = |tag| {
            let camera = world.get(tag)?;
            Some(Self {
                tag,
                at: camera.position(),
                lens: camera.eye?.lens,
            })
        };
        tags.map(pose).collect()
    }
}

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
    pub fn input(&mut self, seat: &Seat) -> Input {
        while let Some(step) = seat.level.mission.plan.get(self.step) {
            if let Some(input) = self.play(seat, step) {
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
    fn play(&mut self, seat: &Seat, step: &PlanStep) -> Option<Input> {
        let late = self.sloppiness.seconds;
        if let Some(to) = step.go {
            return walk(seat, to, step.by.map(|time| time + late));
        }
        if let Some(number) = step.tether {
            return self.work_tether(seat, number, step);
        }
        if let Some(heading) = step.echo {
            return self.send_echo(heading);
        }
        if let Some(place) = step.coin {
            return self.throw_coin(seat, place);
        }
        let is_waiting = match (step.wait, step.until) {
            (Some(seconds), _) => f64::from(self.ticks) * TICK < seconds + late,
            (_, Some(time)) => seat.time < time + late,
            (None, None) => false,
        };
        if is_waiting {
            Some(Input::default())
        } else {
            None
        }
    }

    fn work_tether(&mut self, seat: &Seat, number: u32, step: &PlanStep) -> Option<Input> {
        let camera = (*seat.cameras.get(number as usize - 1)?)?;
        let lens = camera.lens;
        let now = (camera.at, lens.facing_at(seat.time));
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
                owner: camera.tag,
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

    /// With the keys, since the pointer would tether a camera whose cone it was in.
    fn throw_coin(&self, seat: &Seat, place: DVec2) -> Option<Input> {
        let mut input = match seat.coin_aim {
            None if self.ticks > 0 => return None,
            None => Input::default(),
            Some(aim) if aim.distance(place) < ARRIVED && self.ticks >= AIMING_TICKS => {
                return Some(Input::default());
            }
            Some(aim) => Input::steered((place - aim) * 2.0),
        };
        input.held = input.held.with(Button::AimRight, true);
        Some(input)
    }

    /// Eases from 0 to 1 between two ticks of the step.
    fn progress(&self, from: u32, to: u32) -> f64 {
        let share = (f64::from(self.ticks.saturating_sub(from)) / f64::from(to - from)).min(1.0);
        smoothed(share)
    }
}

/// At full speed, or else at the pace that arrives at a time.
fn walk(seat: &Seat, to: DVec2, by: Option<f64>) -> Option<Input> {
    let way = to - seat.thief_at;
    let seconds_left = by.map_or(0.0, |time| time - seat.time);
    if way.length() < ARRIVED && seconds_left <= 0.0 {
        return None;
    }
    let velocity = way / seconds_left.max(TICK);
    Some(Input::steered(velocity / seat.level.thief.speed))
}
