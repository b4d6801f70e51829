//! From keys to a tick's buttons.

use super::events::{Event, Key};
use super::settings::Bindings;
use crate::input::Buttons;

#[derive(Default)]
pub struct Controls {
    down: Vec<Key>,
    /// Pressed since the last tick, even if let go again.
    tapped: Vec<Key>,
}

impl Controls {
    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Key(key) | Event::Repeat(key) if !self.down.contains(&key) => {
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
        *self = Self::default();
    }

    /// The buttons for one tick.
    pub fn take(&mut self, bindings: &Bindings) -> Buttons {
        let keys = self.down.iter().copied().chain(self.tapped.drain(..));
        keys.filter_map(|key| bindings.button(key))
            .fold(Buttons::default(), |held, button| held.with(button, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Button;

    fn two_ticks(events: &[Event]) -> [bool; 2] {
        let mut controls = Controls::default();
        events.iter().for_each(|event| controls.note(event));
        [(); 2].map(|()| controls.take(&Bindings::default()).has(Button::Fire))
    }

    #[test]
    fn a_tap_within_one_frame_lasts_one_tick() {
        assert_eq!(
            two_ticks(&[Event::Key(Key::Space), Event::KeyUp(Key::Space)]),
            [true, false]
        );
        assert_eq!(two_ticks(&[Event::Key(Key::Space)]), [true, true]);
    }

    #[test]
    fn losing_the_focus_lets_go_of_every_key() {
        assert_eq!(
            two_ticks(&[Event::Key(Key::Space), Event::FocusLost]),
            [false, false]
        );
    }
}
