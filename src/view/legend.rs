//! What is written on the caps in hints: the player's keys, or a gamepad's buttons.

use crate::frame::{Hint, KeyCap};
use crate::input::Button;

#[derive(Clone, Debug)]
pub struct Legend {
    /// In the order of [`Button::ALL`]. An empty one is not there.
    buttons: [String; Button::ALL.len()],
    device: Device,
}

#[derive(Clone, Debug)]
enum Device {
    Keyboard,
    Pad {
        steering: &'static str,
        /// The keys that it can stand in for, and with what.
        renamed: Vec<(&'static str, &'static str)>,
    },
}

impl Default for Legend {
    fn default() -> Self {
        Self {
            buttons: ["W", "S", "A", "D", "Space", "Q", "E", "Z", "X", "Click"].map(String::from),
            device: Device::Keyboard,
        }
    }
}

impl Legend {
    pub fn of_pad(
        buttons: [&str; Button::ALL.len()],
        steering: &'static str,
        renamed: Vec<(&'static str, &'static str)>,
    ) -> Self {
        Self {
            buttons: buttons.map(String::from),
            device: Device::Pad { steering, renamed },
        }
    }

    pub fn is_keyboard(&self) -> bool {
        matches!(self.device, Device::Keyboard)
    }

    pub fn set(&mut self, button: Button, name: String) {
        self.buttons[button as usize] = name;
    }

    pub(super) fn key_name(&self, button: Button) -> &str {
        &self.buttons[button as usize]
    }

    /// What the player presses for the key of this name. It is empty if they have no such thing.
    pub fn name_for<'a>(&self, key: &'a str) -> &'a str {
        let Device::Pad { renamed, .. } = &self.device else {
            return if key == KeyCap::RIGHT_STICK { "" } else { key };
        };
        let found = renamed.iter().find(|(own, _)| *own == key);
        found.map_or("", |(_, name)| name)
    }

    /// A button's label, whose key in brackets, as in "Save (Enter)", is renamed or left out.
    pub fn label(&self, label: &str) -> String {
        let parts = label
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once(" ("));
        match parts.map(|(words, key)| (words, self.name_for(key))) {
            None => label.to_owned(),
            Some((words, "")) => words.to_owned(),
            Some((words, name)) => format!("{words} ({name})"),
        }
    }

    /// Whether the player can do it with what they are holding.
    pub fn has(&self, hint: &Hint) -> bool {
        !self.own_names(hint).is_empty()
    }

    /// What is written on each of a hint's caps. One that a pad cannot do keeps its own.
    pub fn cap_names(&self, hint: &Hint) -> Vec<String> {
        let names = self.own_names(hint);
        if names.is_empty() {
            return Self::default().own_names(hint);
        }
        names
    }

    fn own_names(&self, hint: &Hint) -> Vec<String> {
        let mut names = Vec::new();
        for cap in &hint.caps {
            match (cap, &self.device) {
                (KeyCap::Button(button), _) => names.push(self.key_name(*button).to_owned()),
                (KeyCap::Named(key), _) => names.push(self.name_for(key).to_owned()),
                (KeyCap::Directions, Device::Pad { steering, .. }) => {
                    names.push((*steering).to_owned());
                }
                (KeyCap::Directions, Device::Keyboard) => {
                    let buttons = [Button::Up, Button::Left, Button::Down, Button::Right];
                    names.push(buttons.map(|button| self.key_name(button)).join(" "));
                    names.push("← ↑ ↓ →".to_owned());
                }
            }
        }
        names.retain(|name| !name.is_empty());
        names
    }
}
