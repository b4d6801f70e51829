//! Each system's reports are fed in the order and the form in which the window library's source
//! sends them.

use super::event::Event::{
    self, KeyDown, KeyUp, MouseDown, MouseUp, ShiftShortcut, Shortcut, Text,
};
use super::event::{Key, MouseButton};
use super::event_queue::Translator;
use super::keyboard::KeyReading;
use super::layout::POSITIONS;
use super::native::Devices;
use super::reports::Reports;
use crate::platform::System;
use egui::pos2;
use macroquad::miniquad::{EventHandler, KeyMods};

const CONTROLS: KeyReading =
    KeyReading::Controls(&[Key::W, Key::A, Key::S, Key::D, Key::Q, Key::Z]);

// What each of `POSITIONS` types.
const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

const PLAIN: KeyMods = KeyMods {
    shift: false,
    ctrl: false,
    alt: false,
    logo: false,
};
const CTRL: KeyMods = KeyMods {
    ctrl: true,
    ..PLAIN
};
const COMMAND: KeyMods = KeyMods {
    logo: true,
    ..PLAIN
};

#[derive(Default)]
struct Hardware {
    keys_down: Vec<Key>,
    are_buttons_up: bool,
    /// As the window library has it.
    buttons_down: Vec<MouseButton>,
}

impl Devices for Hardware {
    fn positions_down(&self) -> Vec<Key> {
        self.keys_down.clone()
    }

    fn are_all_buttons_up(&self) -> bool {
        self.are_buttons_up
    }

    fn is_down_after_reports(&self, button: MouseButton) -> bool {
        self.buttons_down.contains(&button)
    }
}

struct Computer {
    system: System,
    hardware: Hardware,
    reading: KeyReading<'static>,
    translator: Translator,
}

impl Computer {
    fn new(system: System) -> Self {
        Self {
            system,
            hardware: Hardware::default(),
            reading: CONTROLS,
            translator: Translator::new(system),
        }
    }

    fn x11(layout: &str) -> Self {
        assert_eq!(layout.chars().count(), POSITIONS.len());
        let mut computer = Self::new(System::Linux);
        let keys = POSITIONS.iter().zip(layout.chars());
        let symbols = keys.map(|((position, ..), character)| (*position, vec![character]));
        computer
            .translator
            .keyboard
            .locate_keys_by(symbols.collect());
        computer
    }

    fn frame(&mut self, send: impl FnOnce(&mut Reports)) -> Vec<Event> {
        let mut reports = Reports::new(self.system);
        send(&mut reports);
        let inputs = self
            .translator
            .translate(&reports.all, 1.0, self.reading, &self.hardware);
        inputs.iter().map(|input| input.event).collect()
    }

    fn press(&mut self, key: Key, typed: char, mods: KeyMods) -> Vec<Event> {
        let system = self.system;
        self.frame(|reports| {
            if system == System::Linux {
                reports.char_event(typed, mods, false);
            }
            reports.key_down_event(key, mods, false);
            match system {
                System::Linux => {}
                System::Web => reports.char_event(typed, PLAIN, false),
                System::Windows | System::MacOs => reports.char_event(typed, mods, false),
            }
        })
    }

    fn release(&mut self, key: Key) -> Vec<Event> {
        self.frame(|reports| reports.key_up_event(key, PLAIN))
    }

    fn label(&self, position: Key) -> Option<String> {
        self.translator.keyboard.layout.label(position)
    }
}

#[test]
fn on_a_german_layout_the_key_with_z_on_it_undoes() {
    for (system, typed, mods) in [
        (System::Windows, '\u{1a}', CTRL),
        (System::MacOs, 'z', COMMAND),
        (System::Web, 'z', COMMAND),
    ] {
        let events = Computer::new(system).press(Key::Y, typed, mods);
        assert_eq!(events, [Shortcut(Key::Z)], "{system:?}");
    }
    let with_shift = KeyMods {
        shift: true,
        ..CTRL
    };
    let events = Computer::new(System::Windows).press(Key::Y, '\u{1a}', with_shift);
    assert_eq!(events, [ShiftShortcut(Key::Z)]);
}

#[test]
fn on_a_french_layout_z_goes_up_and_the_top_row_is_digits() {
    for (mut computer, [up, two, four]) in [
        (
            Computer::x11(FRENCH),
            [Key::Z, Key::Unknown, Key::Apostrophe],
        ),
        (Computer::new(System::MacOs), [Key::W, Key::Key2, Key::Key4]),
    ] {
        assert_eq!(computer.press(up, 'z', PLAIN), [KeyDown(Key::W), Text('z')]);
        assert_eq!(computer.release(up), [KeyUp(Key::W)]);
        assert_eq!(computer.press(two, 'é', PLAIN)[0], KeyDown(Key::Key2));
        assert_eq!(computer.press(four, '\'', PLAIN)[0], KeyDown(Key::Key4));
        assert_eq!(computer.label(Key::W).as_deref(), Some("Z"));
        assert_eq!(computer.label(Key::Key2), None);
    }
}

#[test]
fn where_there_are_no_controls_keys_go_by_their_letters() {
    let mut computer = Computer::x11(FRENCH);
    computer.reading = KeyReading::Letters;
    assert_eq!(computer.press(Key::Z, 'z', PLAIN)[0], KeyDown(Key::Z));
    computer.reading = CONTROLS;
    assert_eq!(computer.release(Key::Z), [KeyUp(Key::Z)]);
}

#[test]
fn on_colemak_walking_down_does_not_restart() {
    let mut computer = Computer::new(System::Windows);
    assert_eq!(computer.press(Key::S, 'r', PLAIN)[0], KeyDown(Key::S));
    assert_eq!(computer.press(Key::R, 'p', PLAIN)[0], KeyDown(Key::P));
    assert_eq!(computer.press(Key::G, 'd', PLAIN)[0], KeyDown(Key::Unknown));
}

#[test]
fn on_a_russian_layout_shortcuts_work_and_two_keys_are_let_go_one_at_a_time() {
    let mut computer = Computer::x11(RUSSIAN);
    assert_eq!(computer.press(Key::Unknown, 'ы', CTRL), [Shortcut(Key::S)]);
    computer.release(Key::Unknown);

    assert_eq!(computer.press(Key::Unknown, 'ц', PLAIN)[0], KeyDown(Key::W));
    assert_eq!(computer.press(Key::Unknown, 'в', PLAIN)[0], KeyDown(Key::D));
    computer.hardware.keys_down = vec![Key::D];
    assert_eq!(computer.release(Key::Unknown), [KeyUp(Key::W)]);
    computer.hardware.keys_down.clear();
    assert_eq!(computer.release(Key::Unknown), [KeyUp(Key::D)]);
    assert_eq!(computer.label(Key::W), None);
}

#[test]
fn shift_does_not_hide_a_key_or_the_wheel() {
    let shift = KeyMods {
        shift: true,
        ..PLAIN
    };
    let mut mac = Computer::new(System::MacOs);
    mac.frame(|reports| reports.key_down_event(Key::LeftShift, shift, false));
    assert_eq!(
        mac.press(Key::Comma, '<', shift),
        [KeyDown(Key::Comma), Text('<')]
    );
    let sideways = mac.frame(|reports| reports.mouse_wheel_event(10.0, 0.0));
    assert!(sideways.contains(&Event::Wheel(1)));
}

#[test]
fn alt_gr_types() {
    let alt_gr = KeyMods { alt: true, ..CTRL };
    let events = Computer::new(System::Windows).press(Key::E, '€', alt_gr);
    assert_eq!(events, [KeyDown(Key::E), Text('€')]);
}

#[test]
fn on_macos_arrows_and_function_keys_type_nothing() {
    let mut mac = Computer::new(System::MacOs);
    assert_eq!(mac.press(Key::Up, '\u{f700}', PLAIN), [KeyDown(Key::Up)]);
    assert_eq!(mac.press(Key::F5, '\u{f708}', PLAIN), [KeyDown(Key::F5)]);
}

#[test]
fn on_macos_a_key_let_go_under_command_is_not_left_down() {
    let mut mac = Computer::new(System::MacOs);
    mac.press(Key::D, 'd', PLAIN);
    mac.frame(|reports| reports.key_down_event(Key::LeftSuper, COMMAND, false));
    assert!(mac.release(Key::LeftSuper).contains(&KeyUp(Key::D)));
    assert_eq!(mac.press(Key::D, 'd', PLAIN)[0], KeyDown(Key::D));
}

#[test]
fn a_notch_of_the_wheel_is_one_notch_everywhere() {
    for (system, reported) in [
        (System::Linux, 1.0),
        (System::Windows, 120.0),
        (System::MacOs, 10.0),
        (System::Web, 100.0),
    ] {
        let events =
            Computer::new(system).frame(|reports| reports.mouse_wheel_event(0.0, reported));
        assert_eq!(events, [Event::Scroll(1.0), Event::Wheel(1)], "{system:?}");
    }
}

#[test]
fn a_drag_that_is_let_go_outside_the_window_ends() {
    let left = MouseButton::Left;
    let mut computer = Computer::new(System::Windows);
    let pressed = computer.frame(|reports| reports.mouse_button_down_event(left, 5.0, 6.0));
    assert_eq!(pressed, [MouseDown(left, pos2(5.0, 6.0))]);
    for _ in 0..5 {
        assert_eq!(computer.frame(|_| {}), []);
    }
    computer.hardware.are_buttons_up = true;
    let events: Vec<Event> = (0..5).flat_map(|_| computer.frame(|_| {})).collect();
    assert_eq!(events, [MouseUp(left)]);
}

#[test]
fn a_drag_that_leaves_the_window_and_comes_back_goes_on() {
    let left = MouseButton::Left;
    let mut computer = Computer::new(System::Linux);
    computer.frame(|reports| reports.mouse_button_down_event(left, 5.0, 6.0));
    computer.hardware.buttons_down = vec![left];
    let come_back = |reports: &mut Reports| reports.mouse_button_up_event(left, 0.0, 6.0);
    assert_eq!(computer.frame(come_back), []);
}

#[test]
fn on_a_dense_screen_the_window_is_larger_but_fits() {
    assert_eq!(super::opening::size_on([3840, 2160], 2.0), [2560, 1440]);
    assert_eq!(super::opening::size_on([2560, 1600], 2.0), [2304, 1296]);
}

#[test]
fn the_icon_has_all_its_sizes() {
    assert!(super::icon::for_window().is_some());
}
