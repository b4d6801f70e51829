//! What each of a pad's buttons does.

use crate::app::input_mode::InputMode;
use crate::input::Button;
use crate::platform::gamepad::PadButton;
use crate::platform::window::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Key(Key),
    Shortcut(Key),
    /// Whichever key the player has given to it.
    Game(Button),
    Click,
    /// In notches.
    Wheel(i32),
}

pub fn effect_of(button: PadButton, mode: InputMode) -> Option<Effect> {
    if mode == InputMode::Rebinding {
        return (button == PadButton::B).then_some(Effect::Key(Key::Escape));
    }
    match button {
        PadButton::Up => Some(Effect::Key(Key::Up)),
        PadButton::Down => Some(Effect::Key(Key::Down)),
        PadButton::Left => Some(Effect::Key(Key::Left)),
        PadButton::Right => Some(Effect::Key(Key::Right)),
        PadButton::RightTrigger if mode.has_pointer() => Some(Effect::Click),
        _ if mode.is_playing() => in_play(button),
        _ if mode == InputMode::Tools => in_tools(button),
        _ => in_menu(button),
    }
}

fn in_play(button: PadButton) -> Option<Effect> {
    Some(match button {
        PadButton::A | PadButton::RightTrigger => Effect::Game(Button::Fire),
        PadButton::B => Effect::Shortcut(Key::Z),
        PadButton::X => Effect::Game(Button::Narrower),
        PadButton::Y => Effect::Game(Button::Wider),
        PadButton::LeftBumper => Effect::Game(Button::AimLeft),
        PadButton::RightBumper => Effect::Game(Button::AimRight),
        PadButton::LeftTrigger => Effect::Key(Key::G),
        PadButton::Select => Effect::Key(Key::Backspace),
        PadButton::Start => Effect::Key(Key::Escape),
        _ => return None,
    })
}

fn in_menu(button: PadButton) -> Option<Effect> {
    Some(match button {
        PadButton::A => Effect::Key(Key::Enter),
        PadButton::B | PadButton::Start => Effect::Key(Key::Escape),
        PadButton::LeftTrigger => Effect::Key(Key::G),
        PadButton::Select => Effect::Key(Key::Backspace),
        _ => return None,
    })
}

fn in_tools(button: PadButton) -> Option<Effect> {
    Some(match button {
        PadButton::A => Effect::Click,
        PadButton::B => Effect::Key(Key::Escape),
        PadButton::X => Effect::Key(Key::Delete),
        PadButton::Y => Effect::Key(Key::Enter),
        PadButton::LeftBumper => Effect::Wheel(-1),
        PadButton::RightBumper => Effect::Wheel(1),
        PadButton::Select => Effect::Shortcut(Key::Z),
        PadButton::Start => Effect::Key(Key::P),
        _ => return None,
    })
}
