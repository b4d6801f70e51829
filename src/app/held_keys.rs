//! From keys to a tick's buttons.

use super::saved::Bindings;
use crate::input::Buttons;
use crate::platform::window::{Event, Key};

#[derive(Default)]
pub struct HeldKeys {
    down: Vec<Key>,
    /// Pressed since the last tick, even if let go again.
    tapped: Vec<Key>,
}

impl HeldKeys {
    pub fn handle_event(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) | Event::KeyRepeat(key) if !self.down.contains(&key) => {
                self.down.push(key);
                self.tapped.push(key);
            }
            Event::KeyUp(key) => self.down.retain(|down| *down != key),
            // The release will go to another window.
            Event::FocusLost => self.release_all(),
            _ => {}
        }
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.tapped.clear();
    }

    /// Keys that worked a menu and have been let go must not reach the game.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// The buttons for one tick.
    pub fn take_buttons(&mut self, bindings: &Bindings) -> Buttons {
        let mut buttons = Buttons::default();
        for key in self.down.iter().chain(&self.tapped) {
            if let Some(button) = bindings.button(*key) {
                buttons = buttons.with(button, true);
            }
        }
        self.tapped.clear();
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Button;

    fn after(events: &[Event]) -> HeldKeys {
        let mut keys = HeldKeys::default();
        for event in events {
            keys.handle_event(*event);
        }
        keys
    }

    fn next_tick_fires(keys: &mut HeldKeys) -> bool {
        keys.take_buttons(&Bindings::default()).has(Button::Fire)
    }

    #[test]
    fn a_tap_within_one_frame_lasts_one_tick() {
        let mut keys = after(&[Event::KeyDown(Key::Space), Event::KeyUp(Key::Space)]);
        assert!(next_tick_fires(&mut keys));
        assert!(!next_tick_fires(&mut keys));
    }

    #[test]
    fn a_held_key_lasts() {
        let mut keys = after(&[Event::KeyDown(Key::Space)]);
        assert!(next_tick_fires(&mut keys));
        assert!(next_tick_fires(&mut keys));
    }

    #[test]
    fn losing_the_focus_lets_go_of_every_key() {
        let mut keys = after(&[Event::KeyDown(Key::Space), Event::FocusLost]);
        assert!(!next_tick_fires(&mut keys));
        assert!(!next_tick_fires(&mut keys));
    }
}
