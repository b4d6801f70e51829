//! All that a menu knows of keys.

use crate::app::saved::Bindings;
use crate::input::Button;
use crate::platform::window::{Event, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl MenuAction {
    /// The fire key does not confirm, since it is often still being pressed as a menu opens.
    pub fn of(event: Event, bindings: &Bindings) -> Option<Self> {
        match event {
            Event::KeyDown(Key::Enter | Key::KpEnter) => Some(Self::Confirm),
            Event::KeyDown(Key::Escape) => Some(Self::Back),
            Event::KeyDown(key) | Event::KeyRepeat(key) => match bindings.button(key)? {
                Button::Up => Some(Self::Up),
                Button::Down => Some(Self::Down),
                Button::Left => Some(Self::Left),
                Button::Right => Some(Self::Right),
                _ => None,
            },
            _ => None,
        }
    }
}

/// The index `offset` on from another in a list of `count`, going round at either end.
pub fn wrapped(index: usize, offset: isize, count: usize) -> usize {
    (index as isize + offset).rem_euclid(count.max(1) as isize) as usize
}
