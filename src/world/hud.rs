//! The words and gauges round a scene, and the controls that it offers.

use super::{Button, Ink, Verdict};
use crate::geometry::{Angle, DVec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub title: String,
    /// A line of advice.
    pub tip: String,
    pub stats: Vec<Stat>,
    pub meter: Option<Meter>,
    pub hints: Vec<Hint>,
    pub banner: Option<Banner>,
    pub scope: Option<Scope>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    pub ink: Ink,
}

impl Stat {
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self {
            label: label.to_owned(),
            value: value.to_string(),
            ink: Ink::Plain,
        }
    }

    /// A route search's verdict, for somebody who wants the thief kept out.
    pub fn route(verdict: Option<Verdict>) -> Self {
        let (value, ink) = match verdict {
            None => ("Replanning…", Ink::Faint),
            Some(Verdict::Found) => ("Thief gets in", Ink::Alarm),
            Some(Verdict::Unknown) => ("Too large to tell", Ink::Plain),
            Some(Verdict::None) => ("✓ Thief shut out", Ink::Good),
            Some(Verdict::Blocked) => ("Thief walled out", Ink::Light),
        };
        Self {
            ink,
            ..Self::new("route", value)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub label: String,
    /// From 0 to 1.
    pub level: f64,
    pub ink: Ink,
}

/// A control and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub caps: Vec<Cap>,
    pub does: String,
}

/// A key cap. The view writes on it whichever key the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Cap {
    Button(Button),
    /// The four direction buttons together.
    Directions,
    Named(String),
}

impl Hint {
    pub fn buttons(buttons: &[Button], does: &str) -> Self {
        Self {
            caps: buttons.iter().copied().map(Cap::Button).collect(),
            does: does.to_owned(),
        }
    }

    pub fn directions(does: &str) -> Self {
        Self {
            caps: vec![Cap::Directions],
            does: does.to_owned(),
        }
    }

    pub fn named(cap: &str, does: &str) -> Self {
        Self {
            caps: vec![Cap::Named(cap.to_owned())],
            does: does.to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: String,
    pub ink: Ink,
    pub lines: Vec<String>,
    /// A place that the banner should not cover.
    pub keep_clear: Option<DVec2>,
}

impl Banner {
    pub fn new(
        title: impl Into<String>,
        ink: Ink,
        lines: impl IntoIterator<Item = String>,
    ) -> Self {
        Self {
            title: title.into(),
            ink,
            lines: lines.into_iter().collect(),
            keep_clear: None,
        }
    }
}

/// A radar's screen. Its rim is 1 from its middle.
#[derive(Clone, Debug, PartialEq)]
pub struct Scope {
    pub facing: Angle,
    pub fov: Angle,
    pub blips: Vec<DVec2>,
}

/// A column beside the scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub advice: String,
    pub controls: Vec<Control>,
    pub lines: Vec<Line>,
    /// The tests made in each of the latest ticks.
    pub plot: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub ink: Ink,
}

impl Line {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self {
            text: text.into(),
            ink,
        }
    }
}

/// Using one sends [`Command::Set`](super::Command::Set) with its place in the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub kind: ControlKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ControlKind {
    /// The knob's place, from 0 to 1, and its value as text.
    Slider(f64, String),
    /// The options, and the place of the chosen one.
    Choice(Vec<String>, u32),
    /// A row of buttons.
    Actions(Vec<String>),
}

impl Control {
    pub fn slider(label: &str, value: f64, [low, high]: [f64; 2], shown: String) -> Self {
        Self {
            label: label.to_owned(),
            kind: ControlKind::Slider((value - low) / (high - low), shown),
        }
    }

    /// The value that a slider's setting stands for.
    pub fn slid(setting: u32, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * f64::from(setting.min(1000)) / 1000.0
    }

    pub fn choice(label: &str, options: &[&str], chosen: usize) -> Self {
        let options = options.iter().map(ToString::to_string).collect();
        Self {
            label: label.to_owned(),
            kind: ControlKind::Choice(options, chosen as u32),
        }
    }

    pub fn actions(label: &str, actions: &[&str]) -> Self {
        Self {
            label: label.to_owned(),
            kind: ControlKind::Actions(actions.iter().map(ToString::to_string).collect()),
        }
    }
}
