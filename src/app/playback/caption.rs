//! Typing a caption for exports.

use crate::platform::window::{Event, Key};
use crate::view::{Align2, Area, Canvas, Font, theme};

const MOST_LETTERS: usize = 120;

#[derive(Default)]
pub struct CaptionField {
    pub is_typing: bool,
}

impl CaptionField {
    /// Returns whether the event was used.
    pub fn handle_event(&mut self, event: Event, caption: &mut String) -> bool {
        if !self.is_typing {
            return false;
        }
        match event {
            Event::Text(letter) => {
                if caption.chars().count() < MOST_LETTERS {
                    caption.push(letter);
                }
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => match key {
                Key::Backspace => {
                    caption.pop();
                }
                Key::Enter | Key::Escape => self.is_typing = false,
                _ => {}
            },
            _ => return false,
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: Area, caption: &str) {
        let text = if caption.is_empty() {
            "Type a caption, then press Enter".to_owned()
        } else if self.is_typing {
            format!("{caption}|")
        } else {
            caption.to_owned()
        };
        let at = scene.center_bottom();
        canvas.tag(
            at,
            Align2::CENTER_BOTTOM,
            scene,
            &text,
            Font::Heading,
            theme::TEXT,
        );
    }
}
