//! What a player can ask of the screen, by a key or from a menu.

use crate::app::ui::{Button, ButtonStyle};
use crate::platform::window::{Event, Key};
use crate::view::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pause,
    Resume,
    Rewind,
    Timeline,
    Restart,
    /// Once a run is over: to the next level after a win, or to another try after a loss.
    /// While cards are on offer, it takes the selected one.
    GoOn,
    Settings,
    Leave,
    Hitboxes,
    SlowMotion,
    ShowTheWay,
    /// Frees a heist's cameras. Practice ends only with its run.
    Practise,
    SavePicture,
    SaveGif,
    SaveHighlight,
    Direct,
    SaveReplay,
    Edit,
}

impl Action {
    /// Esc and Enter are not here, since what they do depends on what is open.
    pub fn of_shortcut(event: Event) -> Option<Self> {
        Some(match event {
            Event::KeyDown(Key::Backspace) => Self::Rewind,
            Event::KeyDown(Key::P | Key::Comma) => Self::Timeline,
            Event::KeyDown(Key::R) => Self::Restart,
            Event::KeyDown(Key::H) => Self::Hitboxes,
            Event::KeyDown(Key::T) => Self::SlowMotion,
            Event::KeyDown(Key::G) => Self::ShowTheWay,
            Event::KeyDown(Key::F4) => Self::Practise,
            Event::KeyDown(Key::F5) => Self::SavePicture,
            Event::KeyDown(Key::F6) => Self::SaveGif,
            Event::KeyDown(Key::F7) => Self::SaveHighlight,
            Event::KeyDown(Key::F8) => Self::Direct,
            Event::KeyDown(Key::F2) => Self::Edit,
            Event::Shortcut(Key::S) | Event::ShiftShortcut(Key::S) => Self::SaveReplay,
            _ => return None,
        })
    }

    fn key_name(self) -> &'static str {
        match self {
            Self::Pause | Self::Resume => "Esc",
            Self::Rewind => "Backspace",
            Self::Timeline => "P",
            Self::Restart => "R",
            Self::GoOn | Self::Settings | Self::Leave => "",
            Self::Hitboxes => "H",
            Self::SlowMotion => "T",
            Self::ShowTheWay => "G",
            Self::Practise => "F4",
            Self::SavePicture => "F5",
            Self::SaveGif => "F6",
            Self::SaveHighlight => "F7",
            Self::Direct => "F8",
            Self::SaveReplay => "Ctrl+S",
            Self::Edit => "F2",
        }
    }

    pub fn button(self, label: &'static str, style: ButtonStyle, area: Area) -> Button<Self> {
        Button {
            area,
            style,
            label,
            key: self.key_name(),
            action: self,
        }
    }
}
