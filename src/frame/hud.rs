//! The words and gauges round a scene.

use super::note::Ink;
use super::offer::Offer;
use crate::geometry::DVec2;
use crate::input::Button;
use crate::route::Verdict;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub style: HudStyle,
    pub title: String,
    /// A line of advice.
    pub tip: String,
    pub tip_time: TipTime,
    pub stats: Vec<Stat>,
    pub meter: Option<Meter>,
    /// A wide bar over the floor, for what has to be done to go on.
    pub goal: Option<Meter>,
    pub offer: Option<Offer>,
    pub hints: Vec<Hint>,
    pub banner: Option<Banner>,
    /// Where a view that follows the player looks while there is none.
    pub look_at: Option<DVec2>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum HudStyle {
    /// A few marks over a world that fills the screen.
    #[default]
    Corners = 0,
    /// A bar above the world, for where people measure.
    Bar = 1,
}

/// When a tip in the corners is on show. One in a bar always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TipTime {
    /// For a few seconds from this tick.
    From(u32),
    Always,
}

impl Default for TipTime {
    fn default() -> Self {
        Self::From(0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    pub ink: Ink,
    pub style: StatStyle,
}

/// How a stat shows in the corners. In a bar, each has its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StatStyle {
    #[default]
    Labelled,
    /// Large and alone, for what needs no label.
    Headline,
    /// They stand in for the words, if they are few.
    Pips(Pips),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pips {
    pub shape: PipShape,
    pub filled: u32,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum PipShape {
    Gem = 0,
    Heart = 1,
    Charge = 2,
    Echo = 3,
    Shell = 10,
    Coin = 25,
}

impl Stat {
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self {
            label: label.to_owned(),
            value: value.to_string(),
            ink: Ink::Plain,
            style: StatStyle::Labelled,
        }
    }

    pub fn headline(self) -> Self {
        Self {
            style: StatStyle::Headline,
            ..self
        }
    }

    pub fn pips(label: &str, shape: PipShape, filled: u32, total: u32) -> Self {
        Self {
            style: StatStyle::Pips(Pips {
                shape,
                filled,
                total,
            }),
            ..Self::new(label, format!("{filled}/{total}"))
        }
    }

    pub fn loot(taken: u32, total: u32) -> Self {
        Self::pips("loot", PipShape::Gem, taken, total)
    }

    pub fn lives(left: u32, at_first: u32) -> Self {
        Self {
            style: StatStyle::Pips(Pips {
                shape: PipShape::Heart,
                filled: left,
                total: left.max(at_first),
            }),
            ..Self::new("lives", left)
        }
    }

    /// Such as "1:04.5".
    pub fn clock(label: &str, seconds: f64) -> Self {
        let tenths = (seconds * 10.0).round() as u32;
        let minutes = tenths / 600;
        let whole_seconds = tenths / 10 % 60;
        Self::new(
            label,
            format!("{minutes}:{whole_seconds:02}.{}", tenths % 10),
        )
    }

    /// A route search's verdict, for somebody who wants the thief kept out.
    pub fn route(verdict: Option<Verdict>) -> Self {
        let (value, ink) = match verdict {
            None => ("Replanning…", Ink::Faint),
            Some(Verdict::Found) => ("Thief gets in", Ink::Alarm),
            Some(Verdict::Unknown) => ("Cannot tell", Ink::Plain),
            Some(Verdict::None) => ("✓ Thief shut out", Ink::Good),
            Some(Verdict::Blocked) => ("Thief walled out", Ink::Light),
        };
        Self {
            ink,
            ..Self::new("route", value).headline()
        }
    }

    /// The same for a Blind Spot room, which may be meant to be won by being seen.
    pub fn unseen_way(verdict: Option<Verdict>) -> Self {
        let (value, ink) = match verdict {
            None => return Self::route(None),
            Some(Verdict::Found) => ("Can be won unseen", Ink::Good),
            Some(Verdict::Unknown) => ("Cannot tell", Ink::Plain),
            Some(Verdict::None | Verdict::Blocked) => ("No unseen way", Ink::Light),
        };
        Self {
            ink,
            ..Self::new("route", value).headline()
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

impl KeyCap {
    /// The name of a cap that is shown only for a gamepad.
    pub const RIGHT_STICK: &str = "R stick";
}

impl Hint {
    pub fn buttons(buttons: &[Button], does: &str) -> Self {
        Self {
            caps: buttons.iter().copied().map(KeyCap::Button).collect(),
            does: does.to_owned(),
        }
    }

    /// A gamepad does it with its right stick too.
    pub fn or_right_stick(mut self) -> Self {
        self.caps
            .push(KeyCap::Named(KeyCap::RIGHT_STICK.to_owned()));
        self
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
