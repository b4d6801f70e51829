//! Everything that a tick may know about the outside. It is quantised before it is simulated, so
//! a replay holds it exactly.

use super::{Grip, Snap};
use crate::geometry::DVec2;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub pace: Pace,
    pub held: Buttons,
    /// Steering finer than the four direction buttons give.
    pub stick: Option<Stick>,
    pub pointer: Option<Spot>,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Tick,
    /// An edit made while paused: no time passes, and the world only senses.
    Still,
}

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
}

/// A set of buttons, a bit for each in the order that they are declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u16);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub fn with(self, button: Button, held: bool) -> Self {
        Self(self.0 & !(1 << button as u16) | u16::from(held) << button as u16)
    }

    /// -1, 0 or 1.
    pub fn axis(self, negative: Button, positive: Button) -> f64 {
        f64::from(i8::from(self.has(positive)) - i8::from(self.has(negative)))
    }
}

/// A vector no longer than 1, in steps of 1/32767.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stick(pub [i16; 2]);

impl From<DVec2> for Stick {
    fn from(way: DVec2) -> Self {
        Self(
            (way.clamp_length_max(1.0) * f64::from(i16::MAX))
                .round()
                .as_i16vec2()
                .to_array(),
        )
    }
}

/// A place in the world, in thousandths of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub [i64; 2]);

impl From<DVec2> for Spot {
    fn from(at: DVec2) -> Self {
        Self((at * 1000.0).round().as_i64vec2().to_array())
    }
}

impl Spot {
    pub fn at(self) -> DVec2 {
        glam::I64Vec2::from(self.0).as_dvec2() / 1000.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Grab(Grip, Spot),
    DragTo(Spot, Snap),
    Release,
    /// Wheel notches over a handle or a cone; positive turns anticlockwise.
    Turn(Grip, i32, Snap),
    Undo,
    /// Sets the panel's control at this place: a slider's thousandths, a choice's place, or 0 to
    /// press a button.
    Set(u8, u32),
    ToggleHint,
    /// A background search has finished.
    Found(Finding),
}

/// The answer to an [`Errand`](super::Errand).
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub serial: u32,
    pub verdict: Verdict,
    pub path: Arc<[Waypoint]>,
}

/// Whether a thief can get in and out unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Found,
    /// No way, at the search's grid and time horizon.
    None,
    /// Walls alone prevent it.
    Blocked,
    /// The search had to be coarsened, and found nothing.
    Unknown,
}

impl Verdict {
    pub fn is_secure(self) -> bool {
        matches!(self, Self::None | Self::Blocked)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    pub time: f64,
    pub at: DVec2,
}

/// Where a walker is at `time`, with straight, even motion between waypoints.
pub fn position_at(path: &[Waypoint], time: f64) -> Option<DVec2> {
    let next = path.partition_point(|waypoint| waypoint.time <= time);
    let from = path.get(next.saturating_sub(1))?;
    Some(match path.get(next).filter(|to| to.time > from.time) {
        Some(to) => from
            .at
            .lerp(to.at, (time - from.time) / (to.time - from.time)),
        None => from.at,
    })
}

impl Input {
    pub fn still(commands: Vec<Command>) -> Self {
        Self {
            pace: Pace::Still,
            commands,
            ..Self::default()
        }
    }

    pub fn ticks(&self) -> bool {
        self.pace == Pace::Tick
    }

    /// Which way to go, no longer than 1.
    pub fn steering(&self) -> DVec2 {
        let pressed = DVec2::new(
            self.held.axis(Button::Left, Button::Right),
            self.held.axis(Button::Down, Button::Up),
        );
        let fine = |Stick([x, y])| DVec2::new(f64::from(x), f64::from(y)) / f64::from(i16::MAX);
        self.stick.map_or(pressed, fine).clamp_length_max(1.0)
    }
}
