//! Everything that a tick may know about the outside. It is quantised before it is simulated, so
//! a replay holds it exactly.

use crate::drag::{Draggable, Dragger, Grip, Snap};
use crate::geometry::DVec2;
use crate::lens::CameraSetting;
use crate::route::RouteAnswer;
use glam::{I16Vec2, I64Vec2};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub pace: Pace,
    pub held: Buttons,
    /// Steering finer than the four direction buttons give.
    pub stick: Option<Stick>,
    pub pointer: Option<InputPoint>,
    pub commands: Vec<Command>,
}

impl Input {
    pub fn still(commands: Vec<Command>) -> Self {
        Self {
            pace: Pace::Still,
            commands,
            ..Self::default()
        }
    }

    /// Nothing but the stick, pushed this way.
    pub fn steered(steering: DVec2) -> Self {
        Self {
            stick: Some(steering.into()),
            ..Self::default()
        }
    }

    pub fn ticks(&self) -> bool {
        self.pace == Pace::Tick
    }

    /// Which way to go, no longer than 1.
    pub fn steering(&self) -> DVec2 {
        let steering = match self.stick {
            Some(stick) => stick.vector(),
            None => DVec2::new(
                self.held.axis(Button::Left, Button::Right),
                self.held.axis(Button::Down, Button::Up),
            ),
        };
        steering.clamp_length_max(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Tick,
    /// An edit made while paused: no time passes, and the world only senses.
    Still,
}

/// Replays store these by their order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Fire,
    AimLeft,
    AimRight,
    Narrower,
    Wider,
    /// The pointer's main button.
    Click,
}

impl Button {
    pub const ALL: [Self; 10] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Fire,
        Self::AimLeft,
        Self::AimRight,
        Self::Narrower,
        Self::Wider,
        Self::Click,
    ];

    /// In settings and in scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Fire => "fire",
            Self::AimLeft => "aim_left",
            Self::AimRight => "aim_right",
            Self::Narrower => "narrower",
            Self::Wider => "wider",
            Self::Click => "click",
        }
    }

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A set of buttons, a bit for each in the order that they are declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u16);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & button.bit() != 0
    }

    pub fn with(self, button: Button, held: bool) -> Self {
        if held {
            Self(self.0 | button.bit())
        } else {
            Self(self.0 & !button.bit())
        }
    }

    /// -1, 0 or 1.
    pub fn axis(self, negative: Button, positive: Button) -> f64 {
        f64::from(self.has(positive)) - f64::from(self.has(negative))
    }
}

/// A vector no longer than 1, in steps of 1/32767.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stick(pub [i16; 2]);

impl Stick {
    fn vector(self) -> DVec2 {
        I16Vec2::from(self.0).as_dvec2() / f64::from(i16::MAX)
    }
}

impl From<DVec2> for Stick {
    fn from(vector: DVec2) -> Self {
        let steps = vector.clamp_length_max(1.0) * f64::from(i16::MAX);
        Self(steps.round().as_i16vec2().to_array())
    }
}

/// A place in the world, in thousandths of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputPoint(pub [i64; 2]);

impl InputPoint {
    pub fn at(self) -> DVec2 {
        I64Vec2::from(self.0).as_dvec2() / 1000.0
    }
}

impl From<DVec2> for InputPoint {
    fn from(at: DVec2) -> Self {
        Self((at * 1000.0).round().as_i64vec2().to_array())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Grab(Grip, InputPoint),
    DragTo(InputPoint, Snap),
    Release,
    /// Wheel notches over a handle or a cone; positive turns anticlockwise.
    Turn(Grip, i32, Snap),
    Undo,
    /// Sets the panel's control at this index to a slider's thousandths, or to the index of a
    /// choice or an action.
    Set(u8, u32),
    ToggleHint,
    /// Frees a heist's cameras to be dragged, for the rest of the run.
    Practise,
    /// A background search has finished.
    Found(RouteAnswer),
    /// So has the search for Lockdown's hint: one for each camera, or none if it found no way.
    Sealed(Arc<[CameraSetting]>),
    /// Takes the card on offer at this index.
    Choose(u8),
    /// Takes the selected card, or plays on after a win.
    GoOn,
}

impl Command {
    pub fn is_drag(&self) -> bool {
        matches!(
            self,
            Self::Grab(..) | Self::DragTo(..) | Self::Release | Self::Turn(..)
        )
    }

    /// Carries it out, if it is about dragging.
    pub fn apply_drag<T: Draggable>(&self, dragger: &mut Dragger<T::Snapshot>, target: &mut T) {
        match *self {
            Self::Grab(grip, at) => dragger.grab(target, grip, at.at()),
            Self::DragTo(to, snap) => dragger.drag_to(target, to.at(), snap),
            Self::Release => dragger.release(),
            Self::Turn(grip, notches, snap) => dragger.turn(target, grip.owner, notches, snap),
            Self::Undo => dragger.undo(target),
            Self::Set(..) | Self::ToggleHint | Self::Found(_) | Self::Sealed(_) => {}
            Self::Choose(_) | Self::GoOn | Self::Practise => {}
        }
    }
}
