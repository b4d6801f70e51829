//! Text that is copied and pasted.

use macroquad::miniquad;

pub enum Clipboard {
    /// It needs a window.
    System,
    /// The program's own, until it has one.
    Private(String),
}

impl Clipboard {
    /// It is empty if what was copied is not text.
    pub fn text(&self) -> String {
        match self {
            Self::System => miniquad::window::clipboard_get().unwrap_or_default(),
            Self::Private(text) => text.clone(),
        }
    }

    pub fn set_text(&mut self, text: String) {
        match self {
            Self::System => miniquad::window::clipboard_set(&text),
            Self::Private(kept) => *kept = text,
        }
    }
}
