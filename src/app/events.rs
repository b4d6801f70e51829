//! What the keyboard and the mouse did, in order. Polling would lose quick taps and wheel notches.

use crate::view::{Pointer, Pos2, pos2};
use macroquad::input::{MouseButton, is_mouse_button_down, prevent_quit, utils};
use macroquad::miniquad::{EventHandler, KeyMods};

pub use macroquad::input::KeyCode as Key;

/// Places are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    /// With Ctrl or Command held, and then whether Shift is too.
    Chord(Key, bool),
    /// A held key typing again.
    Repeat(Key),
    KeyUp(Key),
    Text(char),
    /// Shift or Ctrl went down or up.
    Modifiers(Modifiers),
    Move(Pos2),
    Press(MouseButton, Pos2),
    Release(MouseButton),
    /// Whole notches, away from the user.
    Wheel(i32),
    FocusLost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
}

impl Modifiers {
    /// Call with each event in turn: Shift may go down and up again within one frame.
    pub fn follow(&mut self, event: &Event) {
        if let Event::Modifiers(now) = *event {
            *self = now;
        }
    }
    pub fn snap(self) -> crate::drag::Snap {
        if self.shift {
            crate::drag::Snap::Coarse
        } else {
            crate::drag::Snap::Fine
        }
    }
}

pub struct Inbox {
    subscription: usize,
    scale: f32,
    events: Vec<Event>,
    down: Vec<Key>,
    /// The part of a notch left over from a touchpad.
    wheel: f32,
    button_down: bool,
    pub pointer: Pointer,
    pub modifiers: Modifiers,
}

impl Inbox {
    pub fn new() -> Self {
        prevent_quit();
        let (events, down, pointer, modifiers) = Default::default();
        Self {
            subscription: utils::register_input_subscriber(),
            scale: 1.0,
            events,
            down,
            wheel: 0.0,
            button_down: false,
            pointer,
            modifiers,
        }
    }

    /// This frame's events. `scale` is pixels to the point.
    pub fn take(&mut self, scale: f32) -> Vec<Event> {
        self.scale = scale;
        let subscription = self.subscription;
        utils::repeat_all_miniquad_input(self, subscription);
        let all = std::mem::take(&mut self.events);
        // Coming back into the window in mid-drag is reported as a release. A real one leaves the
        // button up, until the next press.
        let is_real = |place: usize, button| {
            match all[place + 1..]
            .iter()
            .find(|event| matches!(event, Event::Press(other, _) | Event::Release(other) if *other == button))
        {
            Some(next) => matches!(next, Event::Press(..)),
            None => !is_mouse_button_down(button),
        }
        };
        let events: Vec<Event> = (0..all.len())
            .filter(
                |place| !matches!(all[*place], Event::Release(button) if !is_real(*place, button)),
            )
            .map(|place| all[place])
            .collect();
        self.pointer = Pointer {
            held_from: self.pointer.held_from.filter(|_| self.button_down),
            just_pressed: false,
            ..self.pointer
        };
        for event in &events {
            match *event {
                Event::Move(at) => self.pointer.at = Some(at),
                Event::Press(MouseButton::Left, at) => {
                    (self.pointer, self.button_down) = (
                        Pointer {
                            at: Some(at),
                            held_from: Some(at),
                            just_pressed: true,
                        },
                        true,
                    )
                }
                Event::Release(MouseButton::Left) | Event::FocusLost => self.button_down = false,
                _ => {}
            }
        }
        events
    }

    fn note_modifiers(&mut self) {
        let any = |keys: &[Key]| keys.iter().any(|key| self.down.contains(key));
        let now = Modifiers {
            shift: any(&[Key::LeftShift, Key::RightShift]),
            control: any(&[
                Key::LeftControl,
                Key::RightControl,
                Key::LeftSuper,
                Key::RightSuper,
            ]),
        };
        if std::mem::replace(&mut self.modifiers, now) != now {
            self.events.push(Event::Modifiers(now));
        }
    }
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt.
fn is_chord(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Move(pos2(x, y) / self.scale));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events
            .push(Event::Press(button, pos2(x, y) / self.scale));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        // macroquad drops X11's hold on the pointer, so a release outside the window is never heard.
        // Coming back with no button held is reported as this one.
        let released_outside = button == MouseButton::Unknown;
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        self.events.extend(
            buttons
                .into_iter()
                .filter(|each| released_outside || *each == button)
                .map(Event::Release),
        );
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        const NOTCH: f32 = if cfg!(windows) {
            120.0
        } else if cfg!(target_os = "macos") {
            10.0
        } else {
            1.0
        };
        self.wheel += y / NOTCH;
        self.events.extend(
            Some(self.wheel as i32)
                .filter(|notches| *notches != 0)
                .map(Event::Wheel),
        );
        self.wheel = self.wheel.fract();
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        self.events
            .extend((!letter.is_control() && !is_chord(mods)).then_some(Event::Text(letter)));
    }

    fn key_down_event(&mut self, key: Key, mods: KeyMods, _: bool) {
        let repeat = self.down.contains(&key);
        self.down.extend((!repeat).then_some(key));
        self.note_modifiers();
        self.events.push(if is_chord(mods) {
            Event::Chord(key, mods.shift)
        } else if repeat {
            Event::Repeat(key)
        } else {
            Event::Key(key)
        });
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.down.retain(|down| *down != key);
        self.note_modifiers();
        self.events.push(Event::KeyUp(key));
    }

    fn window_minimized_event(&mut self) {
        self.down.clear();
        self.note_modifiers();
        self.events.push(Event::FocusLost);
    }
}
