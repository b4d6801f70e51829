//! A step's input.

use super::words::{LARGEST_REAL, Words};
use crate::drag::{Grip, Part, Snap};
use crate::geometry::xy;
use crate::input::{Button, Buttons, Command, Input, InputPoint, Pace, Stick};
use crate::route::{RouteAnswer, Verdict, Waypoint};

pub(super) const BUTTONS: [Button; 10] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Fire,
    Button::AimLeft,
    Button::AimRight,
    Button::Narrower,
    Button::Wider,
    Button::Click,
];
const PACES: [Pace; 2] = [Pace::Tick, Pace::Still];
const SNAPS: [Snap; 2] = [Snap::Fine, Snap::Coarse];
const VERDICTS: [Verdict; 4] = [
    Verdict::Found,
    Verdict::None,
    Verdict::Blocked,
    Verdict::Unknown,
];

pub(super) fn input(words: &mut Words) -> Option<Input> {
    Some(Input {
        pace: words.one_of(&PACES)?,
        held: buttons(words)?,
        stick: words.optional(stick)?,
        pointer: words.optional(input_point)?,
        commands: words.list(command)?,
    })
}

pub(super) fn buttons(words: &mut Words) -> Option<Buttons> {
    let bits: u16 = words.whole()?;
    let mut held = Buttons::default();
    for (index, button) in BUTTONS.into_iter().enumerate() {
        held = held.with(button, bits & (1 << index) != 0);
    }
    Some(held)
}

fn stick(words: &mut Words) -> Option<Stick> {
    Some(Stick([words.whole()?, words.whole()?]))
}

fn input_point(words: &mut Words) -> Option<InputPoint> {
    let point = InputPoint([words.word()?, words.word()?]);
    if point.at().abs().max_element() >= LARGEST_REAL {
        return None;
    }
    Some(point)
}

fn command(words: &mut Words) -> Option<Command> {
    let command = match words.word()? {
        0 => Command::Grab(grip(words)?, input_point(words)?),
        1 => Command::DragTo(input_point(words)?, words.one_of(&SNAPS)?),
        2 => Command::Release,
        3 => Command::Turn(grip(words)?, words.whole()?, words.one_of(&SNAPS)?),
        4 => Command::Undo,
        5 => Command::Set(words.whole()?, words.whole()?),
        6 => Command::ToggleHint,
        7 => Command::Found(route_answer(words)?),
        _ => return None,
    };
    Some(command)
}

pub(super) fn grip(words: &mut Words) -> Option<Grip> {
    let owner = words.tag()?;
    let part = match words.word()? {
        0 => Part::Body,
        1 => Part::Position,
        2 => Part::Facing,
        3 => Part::Fov,
        4 => Part::Range,
        5 => Part::SweepFrom,
        6 => Part::SweepTo,
        7 => Part::Corner(words.whole()?),
        8 => Part::Radius,
        _ => return None,
    };
    Some(Grip { owner, part })
}

fn route_answer(words: &mut Words) -> Option<RouteAnswer> {
    Some(RouteAnswer {
        serial: words.whole()?,
        verdict: words.one_of(&VERDICTS)?,
        path: words.list(waypoint)?.into(),
    })
}

fn waypoint(words: &mut Words) -> Option<Waypoint> {
    Some(Waypoint {
        time: millionths(words)?,
        at: xy(millionths(words)?, millionths(words)?),
    })
}

fn millionths(words: &mut Words) -> Option<f64> {
    Some(words.word()? as f64 / 1e6)
}
