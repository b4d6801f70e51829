//! Changes to a piece of text that must mind its script.

use unicode_script::{Script, UnicodeScript};

const THIN_SPACE: char = '\u{2009}';
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// With a little room after each letter, unless that would part letters that belong together.
pub fn spaced_out(text: &str) -> String {
    if !text.chars().all(stands_alone) {
        return text.to_owned();
    }
    let mut spaced = String::new();
    for letter in text.chars() {
        spaced.push(letter);
        spaced.push(THIN_SPACE);
    }
    spaced
}

fn stands_alone(letter: char) -> bool {
    use Script::{Common, Cyrillic, Greek, Latin};
    matches!(letter.script(), Latin | Greek | Cyrillic | Common)
}

/// A line takes its direction from its first letter. This keeps one of our own messages running to
/// the right, though it begins with a name in Arabic or Hebrew.
pub fn left_to_right(message: &str) -> String {
    if message.is_ascii() {
        return message.to_owned();
    }
    format!("{LEFT_TO_RIGHT_MARK}{message}")
}
