//! Our events as egui's, so that its panels behave the same on every system, and heed a gamepad.

use super::frame_context::FrameContext;
use crate::platform::System;
use crate::platform::window::{Clipboard, Event, InputEvent, Key, MouseButton};
use egui::{Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, vec2};

#[derive(Default)]
pub struct GuiInput {
    /// In seconds.
    time: f64,
    pointer: Pos2,
    modifiers: Modifiers,
}

impl GuiInput {
    pub fn read(
        &mut self,
        frame: &FrameContext,
        clipboard: &Clipboard,
        system: System,
    ) -> RawInput {
        self.time += frame.seconds;
        let mut raw = RawInput {
            screen_rect: Some(frame.screen),
            time: Some(self.time),
            ..RawInput::default()
        };
        let viewport = raw.viewports.entry(raw.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(frame.pixels_per_point);
        for input in &frame.events {
            self.modifiers = modifiers_of(*input, system);
            raw.events.extend(self.event_of(*input, clipboard, system));
        }
        raw.modifiers = self.modifiers;
        raw
    }

    fn event_of(
        &mut self,
        input: InputEvent,
        clipboard: &Clipboard,
        system: System,
    ) -> Option<egui::Event> {
        match input.event {
            Event::Text(letter) => Some(egui::Event::Text(letter.into())),
            Event::Shortcut(key) | Event::ShiftShortcut(key) => match key {
                Key::C => Some(egui::Event::Copy),
                Key::X => Some(egui::Event::Cut),
                Key::V => Some(egui::Event::Paste(clipboard.text())),
                _ => self.key_press(key),
            },
            Event::KeyDown(key) | Event::KeyRepeat(key) => self.key_press(key),
            Event::MouseMove(at) => {
                self.pointer = at;
                Some(egui::Event::PointerMoved(at))
            }
            Event::MouseDown(button, at) => {
                self.pointer = at;
                self.pointer_button(button, true)
            }
            Event::MouseUp(button) => self.pointer_button(button, false),
            Event::Scroll(notches) => Some(egui::Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, notches * points_per_notch(system)),
                modifiers: self.modifiers,
            }),
            Event::KeyUp(_) | Event::Wheel(_) | Event::FocusLost => None,
        }
    }

    fn key_press(&self, key: Key) -> Option<egui::Event> {
        // The two libraries give keys the same names, except that egui has no keypad.
        let name = format!("{key:?}");
        Some(egui::Event::Key {
            key: egui::Key::from_name(name.trim_start_matches("Kp"))?,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: self.modifiers,
        })
    }

    fn pointer_button(&self, button: MouseButton, pressed: bool) -> Option<egui::Event> {
        Some(egui::Event::PointerButton {
            pos: self.pointer,
            button: match button {
                MouseButton::Left => PointerButton::Primary,
                MouseButton::Right => PointerButton::Secondary,
                MouseButton::Middle => PointerButton::Middle,
                MouseButton::Unknown => return None,
            },
            pressed,
            modifiers: self.modifiers,
        })
    }
}

/// How far the wheel scrolls. macOS reports ten points of a touchpad as it does a notch.
fn points_per_notch(system: System) -> f32 {
    if system == System::MacOs { 10.0 } else { 40.0 }
}

/// With an arrow, egui takes Ctrl to mean a word, and macOS's Command to mean the line's end.
fn modifiers_of(input: InputEvent, system: System) -> Modifiers {
    let mut held = input.modifiers;
    match input.event {
        Event::Shortcut(_) | Event::ShiftShortcut(_) => held.control = true,
        // Windows' AltGr holds Ctrl, and would make a shortcut of each letter that it types.
        Event::KeyDown(_) | Event::KeyRepeat(_) => held.control = false,
        _ => {}
    }
    Modifiers {
        alt: held.alt,
        shift: held.shift,
        command: held.control,
        ctrl: held.control && system != System::MacOs,
        mac_cmd: held.control && system == System::MacOs,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::window;
    use crate::view::{Area, MeshBuilder, Pointer};

    /// What a field that holds "one two" has, after a key with Ctrl held and then an X.
    fn field_after(press: Event, system: System) -> String {
        let control = window::Modifiers {
            control: true,
            ..Default::default()
        };
        let frames = [
            (Event::KeyUp(Key::A), window::Modifiers::default()),
            (press, control),
            (Event::Text('X'), window::Modifiers::default()),
        ];
        let mesh_builder = MeshBuilder::new();
        let context = egui::Context::default();
        context.set_fonts(MeshBuilder::typefaces());
        let clipboard = Clipboard::Private(" three".to_owned());
        let mut input = GuiInput::default();
        let mut text = "one two".to_owned();
        for (event, modifiers) in frames {
            let frame = FrameContext {
                seconds: 0.1,
                events: vec![InputEvent { event, modifiers }],
                pointer: Pointer::default(),
                screen: Area::from_min_size(Pos2::ZERO, vec2(640.0, 480.0)),
                pixels_per_point: 1.0,
                text: mesh_builder.measurer(),
            };
            let _ = context.run(input.read(&frame, &clipboard, system), |context| {
                egui::CentralPanel::default().show(context, |ui| {
                    ui.text_edit_singleline(&mut text).request_focus();
                });
            });
        }
        text
    }

    #[test]
    fn command_and_an_arrow_go_to_the_end_of_the_line_and_ctrl_by_a_word() {
        assert_eq!(
            field_after(Event::Shortcut(Key::Left), System::MacOs),
            "Xone two"
        );
        assert_eq!(
            field_after(Event::Shortcut(Key::Left), System::Windows),
            "one Xtwo"
        );
    }

    #[test]
    fn a_letter_typed_with_alt_gr_selects_nothing() {
        assert_eq!(
            field_after(Event::KeyDown(Key::A), System::Windows),
            "one twoX"
        );
    }

    #[test]
    fn a_field_pastes_from_our_clipboard() {
        assert_eq!(
            field_after(Event::Shortcut(Key::V), System::MacOs),
            "one two threeX"
        );
    }
}
