//! The questions that are asked of a system. One that reports all that we need answers none.

use crate::platform::window::event::{Key, MouseButton};

/// X11 knows the program's windows by it.
pub const WINDOW_CLASS: &str = "conewatch";

/// For each key's position, all the characters that it can type. The first needs no modifier.
pub type Symbols = Vec<(Key, Vec<char>)>;

pub trait Devices {
    /// The layout's, at first and whenever it has changed.
    fn new_symbols(&mut self) -> Option<Symbols> {
        None
    }

    fn positions_down(&self) -> Vec<Key> {
        Vec::new()
    }

    /// Of the mouse, wherever it is. It is false if the system cannot tell.
    fn are_all_buttons_up(&self) -> bool {
        false
    }

    /// Whether the program is the one in front. It is false if the system need not be asked.
    fn is_active(&self) -> bool {
        false
    }

    /// As the window library has it, once it has heard all of this frame's reports.
    fn is_down_after_reports(&self, button: MouseButton) -> bool {
        macroquad::input::is_mouse_button_down(button)
    }
}
