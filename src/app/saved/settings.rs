//! What the player has chosen.

use super::bindings::Bindings;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 1.
    pub volume: f64,
    pub muted: bool,
    #[serde(rename = "full_screen")]
    pub window_mode: WindowMode,
    pub anti_aliasing: bool,
    pub reduced_motion: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 0.7,
            muted: false,
            window_mode: WindowMode::Windowed,
            anti_aliasing: true,
            reduced_motion: false,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// From 0 to 1, whatever the file said.
    pub fn effective_volume(&self) -> f32 {
        if self.muted {
            return 0.0;
        }
        self.volume.clamp(0.0, 1.0) as f32
    }

    pub fn is_full_screen(&self) -> bool {
        self.window_mode == WindowMode::FullScreen
    }

    pub fn toggle_full_screen(&mut self) {
        self.window_mode = match self.window_mode {
            WindowMode::Windowed => WindowMode::FullScreen,
            WindowMode::FullScreen => WindowMode::Windowed,
        };
    }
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
