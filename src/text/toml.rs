//! TOML as people really type it.

use super::is_space;

/// Mends what people type and TOML forbids, outside strings and comments: odd spaces, a Unicode
/// minus, and `.5` or `5.`. Lines end in LF, and keep their numbers.
pub fn tidy_toml(typed: &str) -> String {
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(letter) = rest.chars().next() {
        let kept = match letter {
            '#' => rest.find('\n').unwrap_or(rest.len()),
            '"' | '\'' => string_length(rest),
            _ => 0,
        };
        if kept > 0 {
            tidy.push_str(&rest[..kept]);
            rest = &rest[kept..];
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        let digit_before = tidy.ends_with(|before: char| before.is_ascii_digit());
        let word_before =
            tidy.ends_with(|before: char| before.is_alphanumeric() || "\"'_".contains(before));
        match letter {
            '.' if !word_before && rest.starts_with(|next: char| next.is_ascii_digit()) => {
                tidy.push_str("0.")
            }
            '.' if digit_before
                && rest
                    .chars()
                    .next()
                    .is_none_or(|next| is_space(next) || ",]}#".contains(next)) =>
            {
                tidy.push_str(".0")
            }
            '\u{2212}' => tidy.push('-'),
            '\n' | '\t' => tidy.push(letter),
            _ => tidy.push(if is_space(letter) { ' ' } else { letter }),
        }
    }
    tidy
}

/// The number of the line that a byte is on, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.as_bytes()[..offset.min(text.len())]
        .iter()
        .filter(|byte| **byte == b'\n')
        .count()
        + 1
}

/// The bytes in the TOML string that `text` starts with.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let fence = if bytes.starts_with(&[bytes[0]; 3]) {
        &bytes[..3]
    } else {
        &bytes[..1]
    };
    let mut at = fence.len();
    while at < bytes.len() && (fence.len() == 3 || bytes[at] != b'\n') {
        if bytes[at..].starts_with(fence) {
            return at + fence.len();
        }
        at += if bytes[at] == b'\\' && fence[0] == b'"' {
            2
        } else {
            1
        };
    }
    at.min(bytes.len())
}
