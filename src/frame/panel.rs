//! The column beside a scene, and the controls that it offers.

use super::note::Ink;

/// A slider's setting runs from 0 to this.
pub const SLIDER_STEPS: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub advice: String,
    pub controls: Vec<Control>,
    pub lines: Vec<PanelLine>,
    /// The tests made in each of the latest ticks.
    pub plot: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PanelLine {
    pub text: String,
    pub ink: Ink,
}

impl PanelLine {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self {
            text: text.into(),
            ink,
        }
    }
}

/// Using one sends [`Command::Set`](crate::input::Command::Set) with its index in the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub kind: ControlKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ControlKind {
    /// How far along the knob is, from 0 to 1, and its value as text.
    Slider(f64, String),
    /// The options, and the index of the chosen one.
    Choice(Vec<String>, u32),
    /// A row of buttons.
    Actions(Vec<String>),
}

impl Control {
    pub fn slider(label: &str, value: f64, [low, high]: [f64; 2], shown: String) -> Self {
        let fraction = (value - low) / (high - low);
        Self::new(label, ControlKind::Slider(fraction, shown))
    }

    /// The value that a slider's setting stands for.
    pub fn slider_value(setting: u32, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * f64::from(setting.min(SLIDER_STEPS)) / f64::from(SLIDER_STEPS)
    }

    pub fn choice(label: &str, options: &[&str], chosen: usize) -> Self {
        Self::new(label, ControlKind::Choice(owned(options), chosen as u32))
    }

    pub fn actions(label: &str, actions: &[&str]) -> Self {
        Self::new(label, ControlKind::Actions(owned(actions)))
    }

    fn new(label: &str, kind: ControlKind) -> Self {
        Self {
            label: label.to_owned(),
            kind,
        }
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}
