//! One thing that happens at one moment of a script.

use crate::geometry::{Angle, DVec2};
use crate::input::Buttons;
use crate::time::nearest_tick;

#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// In seconds of the game.
    pub at: f64,
    /// Of the game or of the clip, as [`Action::is_timed_by_viewer`] says.
    pub seconds: f64,
    pub action: Action,
    /// In its file, for messages. It is 0 if the cue was made in the window.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Caption(String),
    /// Large words over a darkened scene.
    Title(String),
    /// With no target, it keeps that of the zoom before.
    Zoom(f64, Option<Target>),
    /// Seconds of the game to a second of the clip.
    Speed(f64),
    Explain(Topic),
    Drag(CameraMove),
    Hold(Buttons),
    /// Presses the panel's button that has this label.
    Press(String),
    /// Turns "show the way" on or off.
    Hint,
}

/// What a zoom keeps in the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Player,
    Camera(CameraNumber),
    Hit,
    Place(DVec2),
}

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The latest hit or sighting.
    Latest,
    Camera(CameraNumber),
    /// Whatever a click there would explain.
    Place(DVec2),
}

/// From 1, in the level's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CameraNumber(pub usize);

/// What is `None` stays as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraMove {
    pub camera: CameraNumber,
    pub to: Option<DVec2>,
    pub facing: Option<Angle>,
    pub fov: Option<Angle>,
    pub range: Option<f64>,
}

impl Cue {
    /// One that lasts as long as its kind usually does.
    pub fn new(at: f64, action: Action) -> Self {
        Self {
            at,
            seconds: action.usual_seconds(),
            action,
            line: 0,
        }
    }

    pub fn lasting(self, seconds: f64) -> Self {
        Self { seconds, ..self }
    }

    /// The step of the footage at which it begins.
    pub fn step(&self) -> u32 {
        nearest_tick(self.at)
    }
}

impl Action {
    fn usual_seconds(&self) -> f64 {
        match self {
            Self::Caption(_) | Self::Title(_) | Self::Explain(_) => 3.0,
            Self::Zoom(..) => 0.6,
            Self::Speed(_) | Self::Drag(_) | Self::Hold(_) => 1.0,
            Self::Press(_) | Self::Hint => 0.0,
        }
    }

    /// What is only there to be looked at lasts for seconds of the clip, however slow the game.
    pub fn is_timed_by_viewer(&self) -> bool {
        matches!(
            self,
            Self::Caption(_) | Self::Title(_) | Self::Zoom(..) | Self::Explain(_)
        )
    }

    /// Whether it is an input to the game, which a finished run cannot take.
    pub fn is_played(&self) -> bool {
        matches!(
            self,
            Self::Drag(_) | Self::Hold(_) | Self::Press(_) | Self::Hint
        )
    }
}
