//! Which character each key has. A position is named after the key that a US keyboard has there.

use super::event::Key;

/// The keys that differ between layouts: each one's position, its US character, and its scan code.
#[rustfmt::skip]
pub(super) const POSITIONS: [(Key, char, u8); 47] = [
    (Key::Key1, '1', 2), (Key::Key2, '2', 3), (Key::Key3, '3', 4),
    (Key::Key4, '4', 5), (Key::Key5, '5', 6), (Key::Key6, '6', 7),
    (Key::Key7, '7', 8), (Key::Key8, '8', 9), (Key::Key9, '9', 10),
    (Key::Key0, '0', 11), (Key::Minus, '-', 12), (Key::Equal, '=', 13),
    (Key::Q, 'q', 16), (Key::W, 'w', 17), (Key::E, 'e', 18),
    (Key::R, 'r', 19), (Key::T, 't', 20), (Key::Y, 'y', 21),
    (Key::U, 'u', 22), (Key::I, 'i', 23), (Key::O, 'o', 24),
    (Key::P, 'p', 25), (Key::LeftBracket, '[', 26), (Key::RightBracket, ']', 27),
    (Key::A, 'a', 30), (Key::S, 's', 31), (Key::D, 'd', 32),
    (Key::F, 'f', 33), (Key::G, 'g', 34), (Key::H, 'h', 35),
    (Key::J, 'j', 36), (Key::K, 'k', 37), (Key::L, 'l', 38),
    (Key::Semicolon, ';', 39), (Key::Apostrophe, '\'', 40), (Key::GraveAccent, '`', 41),
    (Key::Backslash, '\\', 43), (Key::Z, 'z', 44), (Key::X, 'x', 45),
    (Key::C, 'c', 46), (Key::V, 'v', 47), (Key::B, 'b', 48),
    (Key::N, 'n', 49), (Key::M, 'm', 50), (Key::Comma, ',', 51),
    (Key::Period, '.', 52), (Key::Slash, '/', 53),
];

/// The end of the Latin letters with accents.
const LAST_LATIN: char = '\u{24f}';

/// It is a US keyboard's until the system, or typing, says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyboardLayout {
    /// What each of [`POSITIONS`] types with no modifier.
    plain: [char; POSITIONS.len()],
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self {
            plain: POSITIONS.map(|(_, character, _)| character),
        }
    }
}

impl KeyboardLayout {
    pub fn set(&mut self, position: Key, character: char) {
        if let Some(index) = index_of(position) {
            self.plain[index] = character.to_lowercase().next().unwrap_or(character);
        }
    }

    /// The same, for the position that has this character on a US keyboard.
    pub fn set_as_on_us(&mut self, on_us: char, character: char) {
        if let Some(position) = key_of(on_us) {
            self.set(position, character);
        }
    }

    /// What is written on the key, unless its position's own name will do. Keyboards for other
    /// scripts have the US letters too.
    pub fn label(&self, position: Key) -> Option<String> {
        let index = index_of(position)?;
        let character = self.plain[index];
        let is_own = character != POSITIONS[index].1 && character <= LAST_LATIN;
        (is_own && !is_digit(position)).then(|| character.to_uppercase().to_string())
    }

    /// The key that a shortcut means: the one named after the letter that it types. Digits, and the
    /// letters of other scripts, go by their positions.
    pub(super) fn letter(&self, position: Key, typed: Option<char>) -> Key {
        let Some(index) = index_of(position) else {
            return position;
        };
        let character = typed.map_or(self.plain[index], letter_of_control);
        if is_digit(position) || !character.is_ascii() {
            return position;
        }
        let unshifted = || key_of(self.plain[index]);
        key_of(character).or_else(unshifted).unwrap_or(Key::Unknown)
    }

    /// Where the key is that types this one's letter. With no such key, it stays where it is.
    pub fn position_of(&self, letter: Key) -> Key {
        let index = self
            .plain
            .iter()
            .position(|character| key_of(*character) == Some(letter));
        index.map_or(letter, |index| POSITIONS[index].0)
    }
}

fn index_of(position: Key) -> Option<usize> {
    POSITIONS.iter().position(|(key, ..)| *key == position)
}

fn is_digit(position: Key) -> bool {
    index_of(position).is_some_and(|index| POSITIONS[index].1.is_ascii_digit())
}

/// The key that types it on a US keyboard, with or without a capital.
pub(super) fn key_of(character: char) -> Option<Key> {
    let lower = character.to_ascii_lowercase();
    let (key, ..) = POSITIONS.iter().find(|(_, own, _)| *own == lower)?;
    Some(*key)
}

/// With Ctrl, Windows and macOS type the control characters 1 to 26 for A to Z.
fn letter_of_control(character: char) -> char {
    match character {
        '\u{1}'..='\u{1a}' => char::from(b'a' - 1 + character as u8),
        _ => character,
    }
}
