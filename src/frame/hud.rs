//! The words and gauges round a scene.

use super::note::Ink;
use crate::geometry::{Angle, DVec2};
use crate::input::Button;
use crate::route::Verdict;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub title: String,
    /// A line of advice.
    pub tip: String,
    pub stats: Vec<Stat>,
    pub meter: Option<Meter>,
    pub hints: Vec<Hint>,
    pub banner: Option<Banner>,
    pub scope: Option<RadarScope>,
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

impl Meter {
    /// It turns to a warning at `low`.
    pub fn of_health(label: &str, level: f64, low: f64) -> Self {
        Self {
            label: label.to_owned(),
            level,
            ink: if level > low { Ink::Player } else { Ink::Alarm },
        }
    }
}

/// A control and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub caps: Vec<KeyCap>,
    pub does: String,
}

/// A key cap. The view writes on it whichever key the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum KeyCap {
    Button(Button),
    /// The four direction buttons together.
    Directions,
    Named(String),
}

impl Hint {
    pub fn buttons(buttons: &[Button], does: &str) -> Self {
        Self {
            caps: buttons.iter().copied().map(KeyCap::Button).collect(),
            does: does.to_owned(),
        }
    }

    pub fn directions(does: &str) -> Self {
        Self {
            caps: vec![KeyCap::Directions],
            does: does.to_owned(),
        }
    }

    pub fn named(cap: &str, does: &str) -> Self {
        Self {
            caps: vec![KeyCap::Named(cap.to_owned())],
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
pub struct RadarScope {
    pub facing: Angle,
    pub fov: Angle,
    pub blips: Vec<DVec2>,
}
