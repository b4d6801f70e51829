//! The window, with its keyboard and mouse.
//!
//! The window library reports them differently on each system. `reports` gathers what it says,
//! `keyboard` and `mouse` make the same events of it everywhere, and `native` asks the system for
//! what it leaves out.

mod clipboard;
mod event;
mod event_queue;
mod icon;
mod keyboard;
mod layout;
mod mouse;
mod native;
mod opening;
mod reports;

pub use clipboard::Clipboard;
pub use event::{Event, InputEvent, Key, Modifiers, MouseButton};
pub use event_queue::EventQueue;
pub use keyboard::KeyReading;
pub use layout::KeyboardLayout;
pub use opening::{
    MOST_VERTICES, is_close_requested, next_frame, open, set_cursor, set_full_screen,
    size_in_pixels,
};

#[cfg(test)]
mod tests;
