//! What the player has chosen.

use super::events::Key;
use crate::input::Button;
use crate::view::Legend;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 1.
    pub volume: f64,
    pub muted: bool,
    pub full_screen: bool,
    #[serde(rename = "anti_aliasing")]
    pub smooth_edges: bool,
    pub reduced_motion: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 0.7,
            muted: false,
            full_screen: false,
            smooth_edges: true,
            reduced_motion: false,
            keys: Bindings::default(),
        }
    }
}

/// The buttons that have keys: each one's name in the file, and what it does.
pub const ACTIONS: [(Button, &str, &str); 9] = [
    (Button::Up, "up", "Up, or thrust"),
    (Button::Down, "down", "Down, or brake"),
    (Button::Left, "left", "Left"),
    (Button::Right, "right", "Right"),
    (Button::Fire, "fire", "Fire"),
    (Button::AimLeft, "aim_left", "Turret or radar left"),
    (Button::AimRight, "aim_right", "Turret or radar right"),
    (Button::Narrower, "narrower", "Narrow the radar"),
    (Button::Wider, "wider", "Widen the radar"),
];

/// Every key that has no fixed job.
#[rustfmt::skip]
const FREE_KEYS: [Key; 47] = {
    use Key::*;
    [
        A, B, C, D, E, F, I, J, K, L, N, O, Q, S, U, V, W, X, Y, Z, Space, Tab, Semicolon, Apostrophe, Slash, Minus, Equal,
        LeftBracket, RightBracket, RightShift, Key6, Key7, Key8, Key9, Key0, Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
        PageUp, PageDown,
    ]
};

pub fn key_name(key: Key) -> String {
    format!("{key:?}").trim_start_matches("Key").to_owned()
}

/// A key for each of [`ACTIONS`]. The arrow keys always work as well, whatever the layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    try_from = "BTreeMap<String, String>",
    into = "BTreeMap<String, String>"
)]
pub struct Bindings([Key; 9]);

impl Default for Bindings {
    fn default() -> Self {
        Self([
            Key::W,
            Key::S,
            Key::A,
            Key::D,
            Key::Space,
            Key::Q,
            Key::E,
            Key::Z,
            Key::X,
        ])
    }
}

impl Bindings {
    pub fn button(&self, key: Key) -> Option<Button> {
        let place = |keys: &[Key]| keys.iter().position(|bound| *bound == key);
        place(&self.0)
            .or(place(&[Key::Up, Key::Down, Key::Left, Key::Right]))
            .map(|place| ACTIONS[place].0)
    }

    /// Gives a key to an action; if another had it, they swap. Refuses a key with a fixed job.
    pub fn bind(&mut self, action: usize, key: Key) -> bool {
        match self.0.iter().position(|bound| *bound == key) {
            Some(other) => self.0.swap(action, other),
            None if FREE_KEYS.contains(&key) => self.0[action] = key,
            None => return false,
        }
        true
    }

    pub fn legend(&self) -> Legend {
        Legend(std::array::from_fn(|place| {
            self.0
                .get(place)
                .map_or("Click".to_owned(), |key| key_name(*key))
        }))
    }
}

impl From<Bindings> for BTreeMap<String, String> {
    fn from(bindings: Bindings) -> Self {
        ACTIONS
            .iter()
            .zip(bindings.0)
            .map(|((_, name, _), key)| ((*name).to_owned(), key_name(key)))
            .collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Bindings {
    type Error = String;

    fn try_from(names: BTreeMap<String, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (action, name) in ACTIONS
            .iter()
            .enumerate()
            .filter_map(|(action, (_, name, _))| Some((action, names.get(*name)?)))
        {
            bindings.bind(
                action,
                FREE_KEYS
                    .into_iter()
                    .find(|key| key_name(*key).eq_ignore_ascii_case(name))
                    .ok_or(format!("no key is named {name}"))?,
            );
        }
        Ok(bindings)
    }
}
