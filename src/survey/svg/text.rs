//! People's own words on the page.

/// Text as XML character data. Characters that XML cannot hold become spaces.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\u{FFFE}' | '\u{FFFF}' => escaped.push(' '),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// About how many Latin letters wide it is. The typeface is the reader's, so this is only a guess.
pub fn width_in_letters(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

/// The scripts of East Asia begin here, and are twice as wide.
fn letter_width(letter: char) -> usize {
    if letter >= '\u{2E80}' { 2 } else { 1 }
}

/// It ends in an ellipsis if it would be wider.
pub fn clipped(text: &str, most_letters: usize) -> String {
    if width_in_letters(text) <= most_letters {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut width = 1;
    for letter in text.chars() {
        width += letter_width(letter);
        if width > most_letters {
            break;
        }
        kept.push(letter);
    }
    kept + "…"
}
