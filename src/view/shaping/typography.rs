//! Changes to a piece of text that must mind its script.

use unicode_bidi::{Direction, get_base_direction};
use unicode_script::{Script, UnicodeScript};

const THIN_SPACE: char = '\u{2009}';
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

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
    if starts_from_the_right(message) {
        format!("{LEFT_TO_RIGHT_MARK}{message}")
    } else {
        message.to_owned()
    }
}

/// A line that can be drawn by itself, and still run the way of the paragraph that it came from.
pub fn in_direction_of(paragraph: &str, line: &str) -> String {
    if starts_from_the_right(paragraph) {
        format!("{RIGHT_TO_LEFT_MARK}{line}")
    } else {
        left_to_right(line)
    }
}

fn starts_from_the_right(text: &str) -> bool {
    get_base_direction(text) == Direction::Rtl
}
