//! The window, with its keyboard and mouse.

mod clipboard;
mod event;
mod event_queue;
mod system;

pub use clipboard::Clipboard;
pub use event::{Event, InputEvent, Key, Modifiers, MouseButton};
pub use event_queue::EventQueue;
pub use system::{
    EGUI_SCROLL_CORRECTION, MOST_VERTICES, is_close_requested, next_frame, open, set_full_screen,
    size_in_pixels,
};
