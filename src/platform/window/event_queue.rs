//! What the keyboard and the mouse did, in order, and the same on every system.

use super::event::{Event, InputEvent};
use super::keyboard::{KeyReading, Keyboard};
use super::layout::KeyboardLayout;
use super::mouse::Mouse;
use super::native::{Devices, Native};
use super::reports::{MouseReport, Report, Reports};
use crate::platform::System;
use macroquad::input::utils;

pub struct EventQueue {
    subscription: usize,
    native: Native,
    translator: Translator,
}

impl EventQueue {
    /// The window must be open.
    pub fn new() -> Self {
        let mut queue = Self {
            subscription: utils::register_input_subscriber(),
            native: Native::open(),
            translator: Translator::new(System::THIS),
        };
        queue.update_layout();
        queue
    }

    fn update_layout(&mut self) {
        let keyboard = &mut self.translator.keyboard;
        match self.native.new_symbols() {
            Some(symbols) if System::THIS == System::Linux => keyboard.locate_keys_by(symbols),
            Some(symbols) => keyboard.label_keys_by(&symbols),
            None => {}
        }
    }

    /// The events since the last call.
    pub fn take(&mut self, pixels_per_point: f32, reading: KeyReading) -> Vec<InputEvent> {
        let mut reports = Reports::new(System::THIS);
        utils::repeat_all_miniquad_input(&mut reports, self.subscription);
        self.update_layout();
        self.translator
            .translate(&reports.all, pixels_per_point, reading, &self.native)
    }

    pub fn layout(&mut self) -> &mut KeyboardLayout {
        &mut self.translator.keyboard.layout
    }

    pub fn has_focus(&self) -> bool {
        self.translator.has_focus || self.native.is_active()
    }
}

/// All of the work that needs no window.
pub(super) struct Translator {
    pub keyboard: Keyboard,
    mouse: Mouse,
    has_focus: bool,
}

impl Translator {
    pub fn new(system: System) -> Self {
        Self {
            keyboard: Keyboard::default(),
            mouse: Mouse::new(system),
            has_focus: true,
        }
    }

    /// Of one frame's reports.
    pub fn translate(
        &mut self,
        reports: &[Report],
        pixels_per_point: f32,
        reading: KeyReading,
        devices: &impl Devices,
    ) -> Vec<InputEvent> {
        let mut inputs = Vec::new();
        for (index, report) in reports.iter().enumerate() {
            let later = &reports[index + 1..];
            let events = match *report {
                Report::Key(key) => self.keyboard.read(key, reading, devices),
                // macOS turns the wheel sideways while Shift is held.
                Report::Mouse(MouseReport::Wheel(sideways, 0.0))
                    if self.keyboard.modifiers().shift =>
                {
                    self.mouse.turn_wheel(sideways)
                }
                Report::Mouse(mouse) => self.mouse.read(mouse, later, pixels_per_point, devices),
                Report::FocusLost => self.lose_focus(),
                Report::FocusGained => {
                    self.has_focus = true;
                    Vec::new()
                }
            };
            self.add(events, &mut inputs);
        }
        let releases = self.mouse.find_lost_releases(devices);
        self.add(releases, &mut inputs);
        inputs
    }

    fn lose_focus(&mut self) -> Vec<Event> {
        self.has_focus = false;
        self.keyboard.forget_held();
        let mut events = vec![Event::FocusLost];
        events.extend(self.mouse.release_all());
        events
    }

    fn add(&self, events: Vec<Event>, inputs: &mut Vec<InputEvent>) {
        let modifiers = self.keyboard.modifiers();
        for event in events {
            inputs.push(InputEvent { event, modifiers });
        }
    }
}
