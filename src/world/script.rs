//! Demonstrations that use the pointer, as a list of acts.

use super::{Button, Command, Frame, Grip, Input, Snap, TICK_RATE};
use crate::geometry::DVec2;

#[derive(Clone, Copy, Debug)]
pub enum Act {
    /// For so many seconds.
    Wait(f64),
    /// Goes to a handle, and in so many seconds drags it to a place.
    Drag(Grip, DVec2, f64),
    /// Sets a control.
    Set(u8, u32),
    /// Moves a slider from one setting to another in so many seconds.
    Slide(u8, [u32; 2], f64),
}

/// How long the pointer takes to get to a handle.
const REACH_TICKS: u32 = 24;

/// The input at `tick` of a script that repeats. `frame` says where the handles are now.
pub fn perform(acts: &[Act], tick: u32, frame: &Frame) -> Input {
    let ticks = |seconds: f64| ((seconds * f64::from(TICK_RATE)) as u32).max(1);
    let length = |act: &Act| match *act {
        Act::Wait(seconds) | Act::Slide(_, _, seconds) => ticks(seconds),
        Act::Drag(_, _, seconds) => REACH_TICKS + ticks(seconds) + 2,
        Act::Set(..) => 1,
    };
    let mut input = Input {
        pointer: frame.hand.pointer.map(Into::into),
        ..Input::default()
    };
    let mut tick = tick % acts.iter().map(length).sum::<u32>().max(1);
    let Some(act) = acts.iter().find(|act| {
        tick.checked_sub(length(act))
            .map(|rest| tick = rest)
            .is_none()
    }) else {
        return input;
    };
    match *act {
        Act::Wait(_) => {}
        Act::Set(control, value) => input.commands.push(Command::Set(control, value)),
        Act::Slide(control, [from, to], _) => {
            let value =
                f64::from(from) + (f64::from(to) - f64::from(from)) * ease(tick + 1, length(act));
            input
                .commands
                .push(Command::Set(control, value.round() as u32));
        }
        Act::Drag(grip, to, seconds) => {
            let Some(handle) = frame.handles.iter().rfind(|handle| handle.grip == grip) else {
                return input;
            };
            let from = frame.hand.pointer.unwrap_or(frame.floor.focus.center());
            // The share of the rest of the way that this tick covers, for a smooth start and stop.
            let share = |done: u32, all: u32| {
                (ease(done + 1, all) - ease(done, all)) / (1.0 - ease(done, all))
            };
            let (pointer, command) = match tick.checked_sub(REACH_TICKS) {
                None => (from.lerp(handle.at, share(tick, REACH_TICKS)), None),
                Some(0) => (handle.at, Some(Command::Grab(grip, handle.at.into()))),
                Some(held) if held <= ticks(seconds) => {
                    let pointer = from.lerp(to, share(held - 1, ticks(seconds)));
                    (pointer, Some(Command::DragTo(pointer.into(), Snap::Fine)))
                }
                Some(_) => (to, Some(Command::Release)),
            };
            input.held = input.held.with(
                Button::Click,
                matches!(command, Some(Command::Grab(..) | Command::DragTo(..))),
            );
            input.pointer = Some(pointer.into());
            input.commands.extend(command);
        }
    }
    input
}

fn ease(done: u32, all: u32) -> f64 {
    let fraction = f64::from(done) / f64::from(all);
    fraction * fraction * (3.0 - 2.0 * fraction)
}
