//! What the window library says, in order. Polling would lose quick taps and wheel notches.

use super::event::{Key, MouseButton};
use crate::platform::System;
use egui::{Pos2, pos2};
use macroquad::miniquad::{EventHandler, KeyMods};

#[derive(Clone, Copy, Debug)]
pub enum Report {
    Key(KeyReport),
    Mouse(MouseReport),
    FocusLost,
    FocusGained,
}

/// On X11 a key is named by its unshifted symbol, if that is on a US keyboard. Elsewhere it is named
/// by its position.
#[derive(Clone, Copy, Debug)]
pub enum KeyReport {
    /// With the character that it typed, if any.
    Down(Key, KeyMods, Option<char>),
    Up(Key),
    /// One that no key accounts for, as from an input method.
    Typed(char, KeyMods),
}

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub enum MouseReport {
    Move(Pos2),
    Down(MouseButton, Pos2),
    Up(MouseButton),
    /// Sideways and away from the user, in the system's own unit.
    Wheel(f32, f32),
}

pub struct Reports {
    system: System,
    pub all: Vec<Report>,
}

impl Reports {
    pub fn new(system: System) -> Self {
        Self {
            system,
            all: Vec::new(),
        }
    }

    /// X11 reports a character just before its key, and the others just after.
    fn has_character_first(&self) -> bool {
        self.system == System::Linux
    }
}

impl EventHandler for Reports {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.all.push(Report::Mouse(MouseReport::Move(pos2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let press = MouseReport::Down(button, pos2(x, y));
        self.all.push(Report::Mouse(press));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.all.push(Report::Mouse(MouseReport::Up(button)));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.all.push(Report::Mouse(MouseReport::Wheel(x, y)));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        if !self.has_character_first()
            && let Some(Report::Key(KeyReport::Down(_, _, typed @ None))) = self.all.last_mut()
        {
            *typed = Some(character);
            return;
        }
        self.all
            .push(Report::Key(KeyReport::Typed(character, mods)));
    }

    fn key_down_event(&mut self, key: Key, mods: KeyMods, _repeat: bool) {
        let mut typed = None;
        if self.has_character_first()
            && let Some(&Report::Key(KeyReport::Typed(character, _))) = self.all.last()
        {
            typed = Some(character);
            self.all.pop();
        }
        self.all
            .push(Report::Key(KeyReport::Down(key, mods, typed)));
    }

    fn key_up_event(&mut self, key: Key, _mods: KeyMods) {
        self.all.push(Report::Key(KeyReport::Up(key)));
    }

    fn window_minimized_event(&mut self) {
        self.all.push(Report::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.all.push(Report::FocusGained);
    }
}
