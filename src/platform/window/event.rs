//! What the keyboard and the mouse can do.

use egui::Pos2;

pub use macroquad::input::{KeyCode as Key, MouseButton};

/// Positions are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KeyDown(Key),
    /// A held key typing again.
    KeyRepeat(Key),
    KeyUp(Key),
    /// A key pressed with Ctrl or Command. It is named by its letter, wherever that is.
    Shortcut(Key),
    /// A key pressed with Shift, and Ctrl or Command.
    ShiftShortcut(Key),
    Text(char),
    MouseMove(Pos2),
    MouseDown(MouseButton, Pos2),
    MouseUp(MouseButton),
    /// Whole notches, away from the user.
    Wheel(i32),
    /// The same in notches and parts of one, for what scrolls smoothly.
    Scroll(f32),
    FocusLost,
}

impl Event {
    /// Whether a text field would take it.
    pub fn is_typing(self) -> bool {
        matches!(
            self,
            Self::KeyDown(_)
                | Self::KeyRepeat(_)
                | Self::Shortcut(_)
                | Self::ShiftShortcut(_)
                | Self::Text(_)
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl or Command.
    pub control: bool,
    pub alt: bool,
}

/// An event, with the modifiers at that moment: Shift may go down and up again within one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputEvent {
    pub event: Event,
    pub modifiers: Modifiers,
}
