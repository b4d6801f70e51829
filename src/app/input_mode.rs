//! What a screen is doing with the keys and a gamepad just now.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    #[default]
    Menu,
    Playing,
    /// In a scene that has things to drag.
    PlayingWithPointer,
    /// The editor and the timelines, which are worked with the pointer and with keys' letters.
    Tools,
    /// It waits for a key to give to an action.
    Rebinding,
}

impl InputMode {
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Playing | Self::PlayingWithPointer)
    }

    pub fn has_pointer(self) -> bool {
        matches!(self, Self::PlayingWithPointer | Self::Tools)
    }
}
