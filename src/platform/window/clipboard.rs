//! Text that is copied and pasted.

#[cfg(target_os = "macos")]
use super::native::{clipboard_get, clipboard_set};
use crate::platform::System;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
#[cfg(not(target_os = "macos"))]
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

pub enum Clipboard {
    /// It needs a window.
    System { last_copied: String },
    /// The program's own, until it has one.
    Private(String),
}

impl Clipboard {
    pub fn system() -> Self {
        Self::System {
            last_copied: String::new(),
        }
    }

    /// It is empty if what was copied is not text.
    pub fn text(&self) -> String {
        match self {
            Self::System { .. } => clipboard_get().unwrap_or_default(),
            Self::Private(text) => text.clone(),
        }
    }

    pub fn set_text(&mut self, text: String) {
        match self {
            Self::System { last_copied } => {
                clipboard_set(&text);
                *last_copied = text;
            }
            Self::Private(kept) => *kept = text,
        }
    }

    /// Call it at the start of every frame. macroquad's own widgets, though none is in use, empty
    /// the clipboard before each frame in which Ctrl+C or Ctrl+X is down. What another program put
    /// there is gone by then, but ours can be put back. On macOS and the web they cannot reach it.
    pub fn restore(&self) {
        if !matches!(System::THIS, System::Linux | System::Windows) {
            return;
        }
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        let has_control = is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl);
        let was_emptied = has_control && (is_held(KeyCode::C) || is_held(KeyCode::X));
        if was_emptied && let Self::System { last_copied } = self {
            clipboard_set(last_copied);
        }
    }
}
