//! Characters that no font has, and the warning about them.

use super::typefaces::{Typefaces, inter_covers};
use std::sync::{Mutex, PoisonError};
use unicode_script::{Script, UnicodeScript};

/// It is drawn for such a character. Our emoji have it.
const BOX: char = '◻';
const MOST_NAMED: usize = 6;
const MOST_REMEMBERED: usize = 1000;

static DRAWN: Mutex<Vec<char>> = Mutex::new(Vec::new());

/// The characters of `text` that no font has: each once, in the order in which they come.
pub fn missing_characters(text: &str) -> Vec<char> {
    let mut missing = Vec::new();
    for character in text.chars() {
        if is_missing(character) && !missing.contains(&character) {
            missing.push(character);
        }
    }
    missing
}

/// The same, of all the text that the program has drawn so far.
pub fn missing_characters_drawn() -> Vec<char> {
    DRAWN.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// It names the characters and the mend. `None` if there are none.
pub fn missing_characters_warning(missing: &[char]) -> Option<String> {
    let first = *missing.first()?;
    let mut names = Vec::new();
    for &character in missing.iter().take(MOST_NAMED) {
        names.push(format!("{character} (U+{:04X})", u32::from(character)));
    }
    let mut list = names.join(", ");
    if missing.len() > MOST_NAMED {
        list += &format!(" or {} more", missing.len() - MOST_NAMED);
    }
    Some(format!(
        "no installed font has {list}, so a box is drawn instead; install one that does{}",
        suggestion_for(first)
    ))
}

fn suggestion_for(character: char) -> String {
    match character.script() {
        Script::Unknown => String::new(),
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            ", such as Noto Sans CJK".to_owned()
        }
        Script::Common | Script::Inherited => {
            ", such as Noto Sans Symbols or Symbola (coloured emoji are not used)".to_owned()
        }
        Script::Latin | Script::Greek | Script::Cyrillic => ", such as Noto Sans".to_owned(),
        script => format!(
            ", such as Noto Sans {}",
            script.full_name().replace('_', " ")
        ),
    }
}

/// What to draw for a character: itself, or else a box, in which case it is remembered.
pub(super) fn drawn_as(character: char) -> char {
    if !is_missing(character) {
        return character;
    }
    let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    if drawn.len() < MOST_REMEMBERED && !drawn.contains(&character) {
        drawn.push(character);
    }
    BOX
}

fn is_missing(character: char) -> bool {
    !needs_no_glyph(character) && !inter_covers(character) && !Typefaces::shared().cover(character)
}

/// Spaces, and the marks that only steer their neighbours: joiners, directions and variants.
fn needs_no_glyph(character: char) -> bool {
    let is_ignorable = matches!(
        character,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{180B}'..='\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{E0000}'..='\u{E0FFF}'
    );
    is_ignorable || character.is_whitespace() || character.is_control()
}
