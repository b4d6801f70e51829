//! Text that is copied and pasted.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad;

pub enum Clipboard {
    /// It needs a window.
    System,
    /// The system's, while the keys that copied this may still be down.
    JustCopied(String),
    /// The program's own, until it has one.
    Private(String),
}

impl Clipboard {
    /// It is empty if what was copied is not text.
    pub fn text(&self) -> String {
        match self {
            Self::System => miniquad::window::clipboard_get().unwrap_or_default(),
            Self::JustCopied(text) | Self::Private(text) => text.clone(),
        }
    }

    pub fn set_text(&mut self, text: String) {
        match self {
            Self::System | Self::JustCopied(_) => {
                miniquad::window::clipboard_set(&text);
                *self = Self::JustCopied(text);
            }
            Self::Private(kept) => *kept = text,
        }
    }

    /// Call it at the start of every frame. macroquad's own widgets, though none is in use, empty
    /// the clipboard before each frame in which Ctrl+C or Ctrl+X is down.
    pub fn restore(&mut self) {
        let Self::JustCopied(text) = self else {
            return;
        };
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        if is_held(KeyCode::C) || is_held(KeyCode::X) {
            miniquad::window::clipboard_set(text);
        } else {
            *self = Self::System;
        }
    }
}
