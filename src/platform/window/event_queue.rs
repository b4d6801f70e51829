//! What the keyboard and the mouse did, in order. Polling would lose quick taps and wheel notches.

use super::event::{Event, InputEvent, Key, Modifiers, MouseButton};
use egui_macroquad::egui::pos2;
use macroquad::input::{is_mouse_button_down, utils};
use macroquad::miniquad::{EventHandler, KeyMods};

/// What the system reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

const SHIFT_KEYS: [Key; 2] = [Key::LeftShift, Key::RightShift];
const CONTROL_KEYS: [Key; 4] = [
    Key::LeftControl,
    Key::RightControl,
    Key::LeftSuper,
    Key::RightSuper,
];

pub struct EventQueue {
    subscription: usize,
    pixels_per_point: f32,
    events: Vec<InputEvent>,
    keys_down: Vec<Key>,
    /// The part of a notch left over from a touchpad.
    wheel_remainder: f32,
}

impl EventQueue {
    /// The window must be open.
    pub fn new() -> Self {
        Self {
            subscription: utils::register_input_subscriber(),
            pixels_per_point: 1.0,
            events: Vec::new(),
            keys_down: Vec::new(),
            wheel_remainder: 0.0,
        }
    }

    /// The events since the last call.
    pub fn take(&mut self, pixels_per_point: f32) -> Vec<InputEvent> {
        self.pixels_per_point = pixels_per_point;
        let subscription = self.subscription;
        utils::repeat_all_miniquad_input(self, subscription);

        let reported = std::mem::take(&mut self.events);
        let mut real = Vec::new();
        for (index, input) in reported.iter().enumerate() {
            if let Event::MouseUp(button) = input.event
                && !is_real_release(button, &reported[index + 1..])
            {
                continue;
            }
            real.push(*input);
        }
        real
    }

    fn push(&mut self, event: Event) {
        let modifiers = Modifiers {
            shift: self.is_any_down(&SHIFT_KEYS),
            control: self.is_any_down(&CONTROL_KEYS),
        };
        self.events.push(InputEvent { event, modifiers });
    }

    fn is_any_down(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.keys_down.contains(key))
    }
}

/// Coming back into the window in mid-drag is reported as a release. A real one leaves the button
/// up until the next press.
fn is_real_release(button: MouseButton, later: &[InputEvent]) -> bool {
    for input in later {
        match input.event {
            Event::MouseDown(other, _) if other == button => return true,
            Event::MouseUp(other) if other == button => return false,
            _ => {}
        }
    }
    !is_mouse_button_down(button)
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt.
fn is_shortcut(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::MouseMove(pos2(x, y) / self.pixels_per_point));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Event::MouseDown(button, pos2(x, y) / self.pixels_per_point));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        if button != MouseButton::Unknown {
            self.push(Event::MouseUp(button));
            return;
        }
        // macroquad drops X11's hold on the pointer, so a release outside the window is never
        // heard. Coming back with no button held is reported as the release of an unknown one.
        for button in [MouseButton::Left, MouseButton::Middle, MouseButton::Right] {
            self.push(Event::MouseUp(button));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let turned = self.wheel_remainder + y / WHEEL_NOTCH;
        self.wheel_remainder = turned.fract();
        let notches = turned as i32;
        if notches != 0 {
            self.push(Event::Wheel(notches));
        }
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _repeat: bool) {
        if !letter.is_control() && !is_shortcut(mods) {
            self.push(Event::Text(letter));
        }
    }

    fn key_down_event(&mut self, key: Key, mods: KeyMods, _repeat: bool) {
        let was_down = self.keys_down.contains(&key);
        if !was_down {
            self.keys_down.push(key);
        }
        let event = if is_shortcut(mods) && mods.shift {
            Event::ShiftShortcut(key)
        } else if is_shortcut(mods) {
            Event::Shortcut(key)
        } else if was_down {
            Event::KeyRepeat(key)
        } else {
            Event::KeyDown(key)
        };
        self.push(event);
    }

    fn key_up_event(&mut self, key: Key, _mods: KeyMods) {
        self.keys_down.retain(|down| *down != key);
        self.push(Event::KeyUp(key));
    }

    fn window_minimized_event(&mut self) {
        self.keys_down.clear();
        self.push(Event::FocusLost);
    }
}
