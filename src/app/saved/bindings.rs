//! Which key presses which of the games' buttons. Keys are known by their positions.

use crate::input::Button;
use crate::platform::window::{Key, KeyboardLayout};
use crate::view::Legend;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A button that has a key.
pub struct Action {
    button: Button,
    default_key: Key,
    /// On the settings screen.
    pub label: &'static str,
}

/// In the order of [`Button::ALL`].
pub const ACTIONS: [Action; 9] = [
    action(Button::Up, Key::W, "Up, or thrust"),
    action(Button::Down, Key::S, "Down, or brake"),
    action(Button::Left, Key::A, "Left"),
    action(Button::Right, Key::D, "Right"),
    action(Button::Fire, Key::Space, "Fire, or tether a camera"),
    action(Button::AimLeft, Key::Q, "Aim or slide left"),
    action(Button::AimRight, Key::E, "Aim or slide right; echo or coin"),
    action(Button::Narrower, Key::Z, "Narrow a camera or the radar"),
    action(Button::Wider, Key::X, "Widen a camera or the radar"),
];

const fn action(button: Button, default_key: Key, label: &'static str) -> Action {
    Action {
        button,
        default_key,
        label,
    }
}

/// Every key that has no fixed job.
#[rustfmt::skip]
const FREE_KEYS: &[Key] = &[
    Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::I, Key::J, Key::K, Key::L,
    Key::N, Key::O, Key::Q, Key::S, Key::U, Key::V, Key::W, Key::X, Key::Y, Key::Z,
    Key::Space, Key::Tab, Key::RightShift, Key::PageUp, Key::PageDown,
    Key::Semicolon, Key::Apostrophe, Key::Slash, Key::Minus, Key::Equal,
    Key::LeftBracket, Key::RightBracket,
    Key::Key6, Key::Key7, Key::Key8, Key::Key9, Key::Key0,
    Key::Kp0, Key::Kp1, Key::Kp2, Key::Kp3, Key::Kp4,
    Key::Kp5, Key::Kp6, Key::Kp7, Key::Kp8, Key::Kp9,
];

/// What is written on the key at this position.
pub fn key_label(key: Key, layout: &KeyboardLayout) -> String {
    layout.label(key).unwrap_or_else(|| key_name(key))
}

fn key_name(key: Key) -> String {
    format!("{key:?}").trim_start_matches("Key").to_owned()
}

/// As the file has them: each action's name, and its key's.
type NamedBindings = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "NamedBindings", into = "NamedBindings")]
pub struct Bindings {
    /// One for each of [`ACTIONS`].
    keys: [Key; ACTIONS.len()],
}

/// What came of giving a key to an action.
pub enum Rebinding {
    Done,
    /// The action with this index had the key, and has taken the other's.
    SwappedWith(usize),
    /// The key has a fixed job.
    Refused,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: ACTIONS.map(|action| action.default_key),
        }
    }
}

impl Bindings {
    /// The arrow keys always work too, whatever the layout.
    pub fn button(&self, key: Key) -> Option<Button> {
        match key {
            Key::Up => Some(Button::Up),
            Key::Down => Some(Button::Down),
            Key::Left => Some(Button::Left),
            Key::Right => Some(Button::Right),
            _ => Some(ACTIONS[self.action_with(key)?].button),
        }
    }

    /// `action` is an index into [`ACTIONS`].
    pub fn key(&self, action: usize) -> Key {
        self.keys[action]
    }

    pub fn key_of(&self, button: Button) -> Option<Key> {
        let action = ACTIONS.iter().position(|action| action.button == button)?;
        Some(self.keys[action])
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The same keys, if they were known by their letters. The usual ones mean the usual places.
    pub fn at_positions(&self, layout: &KeyboardLayout) -> Self {
        let mut bindings = Self::default();
        if *self != bindings {
            for (action, letter) in self.keys.into_iter().enumerate() {
                bindings.bind(action, layout.position_of(letter));
            }
        }
        bindings
    }

    pub fn bind(&mut self, action: usize, key: Key) -> Rebinding {
        if !FREE_KEYS.contains(&key) {
            return Rebinding::Refused;
        }
        if let Some(other) = self.action_with(key)
            && other != action
        {
            self.keys.swap(action, other);
            return Rebinding::SwappedWith(other);
        }
        self.keys[action] = key;
        Rebinding::Done
    }

    /// Takes on the keys that differ between `before` and `after`. No key ends up with two jobs.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        for action in 0..ACTIONS.len() {
            if before.key(action) != after.key(action) {
                self.bind(action, after.key(action));
            }
        }
    }

    fn action_with(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|bound| *bound == key)
    }

    pub fn legend(&self, layout: &KeyboardLayout) -> Legend {
        let mut legend = Legend::default();
        for (action, key) in ACTIONS.iter().zip(self.keys) {
            legend.set(action.button, key_label(key, layout));
        }
        legend
    }
}

impl From<Bindings> for NamedBindings {
    fn from(bindings: Bindings) -> Self {
        let mut names = Self::new();
        for (action, key) in ACTIONS.iter().zip(bindings.keys) {
            names.insert(action.button.name().to_owned(), key_name(key));
        }
        names
    }
}

impl TryFrom<NamedBindings> for Bindings {
    type Error = String;

    fn try_from(names: NamedBindings) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (index, action) in ACTIONS.iter().enumerate() {
            if let Some(name) = names.get(action.button.name()) {
                bindings.bind(index, free_key_named(name)?);
            }
        }
        Ok(bindings)
    }
}

fn free_key_named(name: &str) -> Result<Key, String> {
    for &key in FREE_KEYS {
        if key_name(key).eq_ignore_ascii_case(name) {
            return Ok(key);
        }
    }
    Err(format!("no key is named {name}"))
}
