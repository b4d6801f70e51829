//! TOML as people really type it.

use super::spaces::is_space;

/// Mends what people type and TOML forbids, outside strings and comments: odd spaces, a Unicode
/// minus, and `.5` or `5.`. Lines end in LF, and keep their numbers.
pub fn tidy_toml(typed: &str) -> String {
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(letter) = rest.chars().next() {
        let length = match letter {
            '#' => rest.find('\n').unwrap_or(rest.len()),
            '"' | '\'' => string_length(rest),
            _ => letter.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        let mended = match letter {
            '.' => mended_point(&tidy, after),
            '\u{2212}' => "-",
            '\n' | '\t' => token,
            _ if is_space(letter) => " ",
            _ => token,
        };
        tidy.push_str(mended);
        rest = after;
    }
    tidy
}

/// A point, with the zero that TOML needs if it starts or ends a number.
fn mended_point(before: &str, after: &str) -> &'static str {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_in_key = |letter: char| letter.is_alphanumeric() || "\"'_".contains(letter);
    let ends_value = |letter: char| is_space(letter) || ",]}#".contains(letter);
    if !before.ends_with(is_in_key) && after.starts_with(is_digit) {
        "0."
    } else if before.ends_with(is_digit) && (after.is_empty() || after.starts_with(ends_value)) {
        ".0"
    } else {
        "."
    }
}

/// The number of the line that a byte is on, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    before.filter(|byte| *byte == b'\n').count() + 1
}

/// The bytes in the TOML string that `text` starts with. One that is never closed runs to the end
/// of its line or, if it may have several, of the text.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let quote = bytes[0];
    let is_multiline = bytes.starts_with(&[quote; 3]);
    let delimiter = if is_multiline {
        &bytes[..3]
    } else {
        &bytes[..1]
    };
    let mut index = delimiter.len();
    while index < bytes.len() {
        if bytes[index] == b'\n' && !is_multiline {
            return index;
        }
        if bytes[index..].starts_with(delimiter) {
            return index + delimiter.len();
        }
        let is_escape = bytes[index] == b'\\' && quote == b'"';
        index += if is_escape { 2 } else { 1 };
    }
    bytes.len()
}
