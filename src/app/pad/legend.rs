//! What hints call a pad's buttons.

use super::mapping::{Effect, effect_of};
use crate::app::input_mode::InputMode;
use crate::frame::KeyCap;
use crate::input::Button;
use crate::platform::gamepad::PadButton;
use crate::platform::window::Key;
use crate::view::Legend;

/// Where two buttons do the same, a hint names the first.
const BUTTON_NAMES: [(PadButton, &str); 10] = [
    (PadButton::A, "A"),
    (PadButton::B, "B"),
    (PadButton::X, "X"),
    (PadButton::Y, "Y"),
    (PadButton::LeftBumper, "LB"),
    (PadButton::RightBumper, "RB"),
    (PadButton::LeftTrigger, "LT"),
    (PadButton::RightTrigger, "RT"),
    (PadButton::Select, "Select"),
    (PadButton::Start, "Start"),
];

/// The caps that hints name, of those that a pad can press.
const CAPS: [(&str, Effect); 8] = [
    ("Enter", Effect::Key(Key::Enter)),
    ("Esc", Effect::Key(Key::Escape)),
    ("Backspace", Effect::Key(Key::Backspace)),
    ("Del", Effect::Key(Key::Delete)),
    ("G", Effect::Key(Key::G)),
    ("P", Effect::Key(Key::P)),
    // Where a hint names it, it pauses too.
    ("Space", Effect::Key(Key::P)),
    ("Ctrl+Z", Effect::Shortcut(Key::Z)),
];

pub fn pad_legend(mode: InputMode) -> Legend {
    let mut renamed = vec![("↑ ↓", "↑ ↓"), ("← →", "← →")];
    for (cap, effect) in CAPS {
        renamed.extend(name_of(effect, mode).map(|name| (cap, name)));
    }
    match mode {
        InputMode::Playing => {
            renamed.extend(["Mouse", KeyCap::RIGHT_STICK].map(|cap| (cap, KeyCap::RIGHT_STICK)));
        }
        InputMode::PlayingWithPointer => {
            renamed.extend([("Drag", "R stick + RT"), ("Click", "RT")]);
        }
        InputMode::Tools => {
            renamed.extend([("Drag", "A + drag"), ("Click", "A"), ("Wheel", "LB RB")]);
        }
        InputMode::Menu | InputMode::Rebinding => {}
    }
    Legend::of_pad(
        Button::ALL.map(|button| game_button_name(button, mode)),
        "L stick",
        renamed,
    )
}

fn name_of(effect: Effect, mode: InputMode) -> Option<&'static str> {
    let has_it = |(button, _): &&(PadButton, &str)| effect_of(*button, mode) == Some(effect);
    let (_, name) = BUTTON_NAMES.iter().find(has_it)?;
    Some(name)
}

/// It is empty for a click, which is the mouse's own way to do what a pad does otherwise.
fn game_button_name(button: Button, mode: InputMode) -> &'static str {
    match button {
        Button::Up => "↑",
        Button::Down => "↓",
        Button::Left => "←",
        Button::Right => "→",
        Button::Fire if mode == InputMode::Playing => "A or RT",
        _ => name_of(Effect::Game(button), InputMode::Playing).unwrap_or_default(),
    }
}
