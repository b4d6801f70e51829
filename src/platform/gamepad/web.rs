//! Gamepads in a browser. Any other system that we do not know has none.

use super::event::PadEvent;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn take_events(&mut self) -> Vec<PadEvent> {
        #[cfg(target_family = "wasm")]
        if let Some(changes) = crate::platform::browser::gamepad_changes() {
            return super::web_codes::decode(&changes);
        }
        Vec::new()
    }
}
