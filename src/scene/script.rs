//! Demonstrations that use the pointer, as a list of actions.

use crate::drag::{Grip, Snap};
use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::input::{Button, Command, Input};
use crate::time::{TICK_RATE, smoothed};

/// How long the pointer takes to get to a handle.
const REACH_TICKS: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub enum ScriptAction {
    /// For so many seconds.
    Wait(f64),
    /// Goes to a handle, and in so many seconds drags it to a place.
    Drag(Grip, DVec2, f64),
    /// Sets a control.
    Set(u8, u32),
    /// Moves a slider from one setting to another in so many seconds.
    Slide(u8, [u32; 2], f64),
}

impl ScriptAction {
    fn ticks(self) -> u32 {
        match self {
            Self::Wait(seconds) | Self::Slide(_, _, seconds) => whole_ticks(seconds),
            // A tick each to grab and to release.
            Self::Drag(_, _, seconds) => REACH_TICKS + whole_ticks(seconds) + 2,
            Self::Set(..) => 1,
        }
    }
}

/// The input at `tick` of a script that repeats. `frame` says where the handles are now.
pub fn script_input(script: &[ScriptAction], tick: u32, frame: &Frame) -> Input {
    let mut input = Input {
        pointer: frame.input.pointer.map(Into::into),
        ..Input::default()
    };
    let Some((action, ticks_done)) = action_at(script, tick) else {
        return input;
    };
    match action {
        ScriptAction::Wait(_) => {}
        ScriptAction::Set(control, value) => input.commands.push(Command::Set(control, value)),
        ScriptAction::Slide(control, [from, to], _) => {
            let change = f64::from(to) - f64::from(from);
            let value = f64::from(from) + change * ease(ticks_done + 1, action.ticks());
            input
                .commands
                .push(Command::Set(control, value.round() as u32));
        }
        ScriptAction::Drag(grip, to, seconds) => {
            if let Some(drag) = drag_input(grip, to, seconds, ticks_done, frame) {
                input = drag;
            }
        }
    }
    input
}

/// The action that is under way, and how many of its ticks are done.
fn action_at(script: &[ScriptAction], tick: u32) -> Option<(ScriptAction, u32)> {
    let length: u32 = script.iter().map(|action| action.ticks()).sum();
    let mut ticks_done = tick.checked_rem(length)?;
    for &action in script {
        if ticks_done < action.ticks() {
            return Some((action, ticks_done));
        }
        ticks_done -= action.ticks();
    }
    None
}

/// `None` if the handle is not on show.
fn drag_input(
    grip: Grip,
    to: DVec2,
    seconds: f64,
    ticks_done: u32,
    frame: &Frame,
) -> Option<Input> {
    let handle = frame.handles.iter().rfind(|handle| handle.grip == grip)?;
    let from = frame.input.pointer.unwrap_or(frame.floor.focus.center());
    let drag_ticks = whole_ticks(seconds);
    let mut input = Input::default();
    let pointer = match ticks_done.checked_sub(REACH_TICKS) {
        None => from.lerp(handle.at, share_of_rest(ticks_done, REACH_TICKS)),
        Some(0) => {
            input.held = input.held.with(Button::Click, true);
            input.commands.push(Command::Grab(grip, handle.at.into()));
            handle.at
        }
        Some(ticks_held) if ticks_held <= drag_ticks => {
            let pointer = from.lerp(to, share_of_rest(ticks_held - 1, drag_ticks));
            input.held = input.held.with(Button::Click, true);
            input
                .commands
                .push(Command::DragTo(pointer.into(), Snap::Fine));
            pointer
        }
        Some(_) => {
            input.commands.push(Command::Release);
            to
        }
    };
    input.pointer = Some(pointer.into());
    Some(input)
}

fn whole_ticks(seconds: f64) -> u32 {
    ((seconds * f64::from(TICK_RATE)) as u32).max(1)
}

/// The share of the rest of the way that the next tick covers, for a smooth start and stop.
fn share_of_rest(done: u32, all: u32) -> f64 {
    (ease(done + 1, all) - ease(done, all)) / (1.0 - ease(done, all))
}

fn ease(done: u32, all: u32) -> f64 {
    smoothed(f64::from(done) / f64::from(all))
}
