//! What the player has chosen.

use super::bindings::Bindings;
use crate::platform::System;
use crate::platform::window::KeyboardLayout;
use crate::view::TextSize;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const USUAL_VOLUME: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Of all sound, from 0 to 1.
    #[serde(deserialize_with = "read_volume")]
    pub volume: f64,
    /// The music's share of that, from 0 to 1.
    #[serde(deserialize_with = "read_volume")]
    pub music_volume: f64,
    pub muted: bool,
    #[serde(rename = "full_screen")]
    pub window_mode: WindowMode,
    pub anti_aliasing: bool,
    pub reduced_motion: bool,
    #[serde(
        serialize_with = "write_text_size",
        deserialize_with = "read_text_size"
    )]
    pub text_size: TextSize,
    #[serde(default = "KeyNames::of_first_release")]
    pub key_names: KeyNames,
    pub keys: Bindings,
}

/// What the names in `keys` mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyNames {
    Positions,
    Letters,
}

impl KeyNames {
    /// It did not say, and took them as the system gave them.
    fn of_first_release() -> Self {
        match System::THIS {
            System::Linux => Self::Letters,
            System::Windows | System::MacOs | System::Web => Self::Positions,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: USUAL_VOLUME,
            music_volume: USUAL_VOLUME,
            muted: false,
            window_mode: WindowMode::Windowed,
            anti_aliasing: true,
            reduced_motion: false,
            text_size: TextSize::USUAL,
            key_names: KeyNames::Positions,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// Takes on what differs between `before` and `after`, and keeps the rest.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        // Naming every field makes a new one an error here.
        let Self {
            volume,
            music_volume,
            muted,
            window_mode,
            anti_aliasing,
            reduced_motion,
            text_size,
            key_names,
            keys,
        } = self;
        apply_change(volume, before.volume, after.volume);
        apply_change(music_volume, before.music_volume, after.music_volume);
        apply_change(muted, before.muted, after.muted);
        apply_change(window_mode, before.window_mode, after.window_mode);
        apply_change(anti_aliasing, before.anti_aliasing, after.anti_aliasing);
        apply_change(reduced_motion, before.reduced_motion, after.reduced_motion);
        apply_change(text_size, before.text_size, after.text_size);
        apply_change(key_names, before.key_names, after.key_names);
        keys.apply_changes(&before.keys, &after.keys);
    }

    /// Call it once the layout is known. The player keeps the very keys that they chose.
    pub fn name_keys_by_position(&mut self, layout: &KeyboardLayout) {
        if self.key_names == KeyNames::Letters {
            self.key_names = KeyNames::Positions;
            self.keys = self.keys.at_positions(layout);
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.window_mode == WindowMode::FullScreen
    }

    pub fn leave_full_screen(&mut self) {
        self.window_mode = WindowMode::Windowed;
    }

    pub fn toggle_full_screen(&mut self) {
        self.window_mode = match self.window_mode {
            WindowMode::Windowed => WindowMode::FullScreen,
            WindowMode::FullScreen => WindowMode::Windowed,
        };
    }
}

fn apply_change<T: Copy + PartialEq>(setting: &mut T, before: T, after: T) {
    if before != after {
        *setting = after;
    }
}

/// NaN must not get in: settings that hold it never equal themselves, and so always look changed.
fn read_volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let volume = f64::deserialize(deserializer)?;
    if volume.is_nan() {
        return Ok(USUAL_VOLUME);
    }
    Ok(volume.clamp(0.0, 1.0))
}

fn read_text_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TextSize, D::Error> {
    f64::deserialize(deserializer).map(TextSize::nearest)
}

fn write_text_size<S: Serializer>(size: &TextSize, serializer: S) -> Result<S::Ok, S::Error> {
    size.factor().serialize(serializer)
}

/// The file says whether it is full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum WindowMode {
    Windowed,
    FullScreen,
}

impl From<bool> for WindowMode {
    fn from(is_full_screen: bool) -> Self {
        if is_full_screen {
            Self::FullScreen
        } else {
            Self::Windowed
        }
    }
}

impl From<WindowMode> for bool {
    fn from(mode: WindowMode) -> Self {
        mode == WindowMode::FullScreen
    }
}
