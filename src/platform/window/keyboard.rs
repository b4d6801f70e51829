//! From the keys that are reported to those that are meant: movement goes by a key's position, and
//! a shortcut by its letter.

use super::event::{Event, Key, Modifiers};
use super::layout::{KeyboardLayout, key_of};
use super::native::{Devices, Symbols};
use super::reports::KeyReport;
use macroquad::miniquad::KeyMods;
use std::ops::RangeInclusive;

/// macOS types these for its arrows and function keys.
const FUNCTION_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

const SHIFT_KEYS: [Key; 2] = [Key::LeftShift, Key::RightShift];
const CONTROL_KEYS: [Key; 2] = [Key::LeftControl, Key::RightControl];
const COMMAND_KEYS: [Key; 2] = [Key::LeftSuper, Key::RightSuper];
const ALT_KEYS: [Key; 2] = [Key::LeftAlt, Key::RightAlt];

/// How a key that is pressed without Ctrl is named.
#[derive(Clone, Copy)]
pub enum KeyReading<'a> {
    Letters,
    Positions,
    /// These by their positions, and all others by their letters.
    Controls(&'a [Key]),
}

#[derive(Default)]
pub struct Keyboard {
    pub layout: KeyboardLayout,
    /// Only X11 has any, since only it hides a key's position.
    symbols: Symbols,
    held: Vec<HeldKey>,
}

#[derive(Clone, Copy)]
struct HeldKey {
    reported: Key,
    position: Key,
    /// It is let go under the name that it went down with.
    meant: Key,
}

impl Keyboard {
    pub fn label_keys_by(&mut self, symbols: &Symbols) {
        for (position, characters) in symbols {
            if let Some(plain) = characters.first() {
                self.layout.set(*position, *plain);
            }
        }
    }

    /// For a system that names keys by their symbols.
    pub fn locate_keys_by(&mut self, symbols: Symbols) {
        self.label_keys_by(&symbols);
        self.symbols = symbols;
    }

    pub fn modifiers(&self) -> Modifiers {
        let is_held = |keys: [Key; 2]| self.held.iter().any(|held| keys.contains(&held.position));
        Modifiers {
            shift: is_held(SHIFT_KEYS),
            control: is_held(CONTROL_KEYS) || is_held(COMMAND_KEYS),
            alt: is_held(ALT_KEYS),
        }
    }

    /// Their releases will go to another window.
    pub fn forget_held(&mut self) {
        self.held.clear();
    }

    pub fn read(
        &mut self,
        report: KeyReport,
        reading: KeyReading,
        devices: &impl Devices,
    ) -> Vec<Event> {
        match report {
            KeyReport::Down(reported, mods, typed) => {
                let mut events = vec![self.press(reported, mods, typed, reading)];
                events.extend(typed.and_then(|character| text(character, mods)));
                events
            }
            KeyReport::Up(reported) => self.release(reported, devices),
            KeyReport::Typed(character, mods) => Vec::from_iter(text(character, mods)),
        }
    }

    fn press(
        &mut self,
        reported: Key,
        mods: KeyMods,
        typed: Option<char>,
        reading: KeyReading,
    ) -> Event {
        let position = self.position(reported, typed);
        let letter = self.layout.letter(position, typed);
        if let Some(character) = typed
            && !(mods.shift || mods.ctrl || mods.alt || mods.logo)
        {
            self.layout.set(position, character);
        }
        let key = meant(position, letter, reading);
        let earlier = self.held.iter().find(|held| held.position == position);
        let event = match earlier {
            _ if is_shortcut(mods) && mods.shift => Event::ShiftShortcut(letter),
            _ if is_shortcut(mods) => Event::Shortcut(letter),
            Some(held) => Event::KeyRepeat(held.meant),
            None => Event::KeyDown(key),
        };
        if earlier.is_none() {
            self.held.push(HeldKey {
                reported,
                position,
                meant: key,
            });
        }
        event
    }

    fn position(&self, reported: Key, typed: Option<char>) -> Key {
        for (position, characters) in &self.symbols {
            let name = characters.first().copied().and_then(key_of);
            let is_this = match name {
                Some(name) => name == reported,
                None => {
                    let has_typed = typed.is_some_and(|typed| characters.contains(&typed));
                    reported == Key::Unknown && has_typed
                }
            };
            if is_this {
                return *position;
            }
        }
        reported
    }

    fn release(&mut self, reported: Key, devices: &impl Devices) -> Vec<Event> {
        // X11 has one name for all the keys of another script, so it is asked which are still down.
        let still_down = match reported {
            Key::Unknown => devices.positions_down(),
            _ => Vec::new(),
        };
        // macOS never says that a key was let go while Command was down.
        let releases_all = COMMAND_KEYS.contains(&reported);
        let is_released = |held: &mut HeldKey| {
            let is_named = held.reported == reported && !still_down.contains(&held.position);
            is_named || (releases_all && !is_modifier(held.position))
        };
        let released = self.held.extract_if(.., is_released);
        released.map(|held| Event::KeyUp(held.meant)).collect()
    }
}

fn meant(position: Key, letter: Key, reading: KeyReading) -> Key {
    match reading {
        KeyReading::Positions => position,
        KeyReading::Controls(controls) if controls.contains(&position) => position,
        // It has a control's letter, but is not in that control's place.
        KeyReading::Controls(controls) if controls.contains(&letter) => Key::Unknown,
        KeyReading::Controls(_) | KeyReading::Letters => letter,
    }
}

fn text(character: char, mods: KeyMods) -> Option<Event> {
    let is_printed = !character.is_control() && !FUNCTION_CHARACTERS.contains(&character);
    (is_printed && !is_shortcut(mods)).then_some(Event::Text(character))
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt.
fn is_shortcut(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

fn is_modifier(key: Key) -> bool {
    let modifiers = [SHIFT_KEYS, CONTROL_KEYS, COMMAND_KEYS, ALT_KEYS];
    modifiers.as_flattened().contains(&key)
}
