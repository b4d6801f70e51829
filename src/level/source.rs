//! A level together with the text that it came from.

use super::{Level, MOST_MEGABYTES, Problem, read, write};
use crate::storage;
use crate::text::{Encoding, is_space};
use anyhow::anyhow;
use std::path::Path;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub level: Level,
    pub warnings: Vec<Problem>,
    /// Valid TOML, with LF line endings.
    pub text: String,
    encoding: Encoding,
    crlf: bool,
}

impl Source {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::named(&storage::read(path, "level", MOST_MEGABYTES)?, path)
    }

    /// Parses a file's bytes, and names the file in any error.
    pub fn named(bytes: &[u8], path: &Path) -> anyhow::Result<Self> {
        Self::parse(bytes).map_err(|problem| anyhow!("{}, {problem}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let (typed, encoding) = Encoding::decode(bytes);
        let text = tidy(&typed.replace("\r\n", "\n").replace('\r', "\n"));
        let (level, mut warnings) = read::level(&text)?;
        if encoding == Encoding::Windows1252 {
            let message = "the file is not UTF-8, so it was read as Windows-1252; if names look wrong, \
                save it as UTF-8";
            warnings.push(Problem { line: 1, message: message.to_owned() });
        }
        Ok(Self { level, warnings, text, encoding, crlf: typed.contains("\r\n") })
    }

    /// This text, changed only where `edited` differs from the level that it holds.
    pub fn text_for(&self, edited: &Level) -> String {
        write::merge(&self.text, &self.level, edited)
    }

    /// [`text_for`](Self::text_for), in the encoding and line endings that the file came in.
    pub fn bytes_for(&self, edited: &Level) -> Vec<u8> {
        let text = self.text_for(edited);
        self.encoding.encode(&if self.crlf { text.replace('\n', "\r\n") } else { text })
    }
}

/// Mends what people type and TOML forbids, outside strings and comments: odd spaces, a Unicode
/// minus, and `.5` or `5.`. Lines keep their numbers.
fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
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
        let word_before = tidy.ends_with(|before: char| before.is_alphanumeric() || "\"'_".contains(before));
        match letter {
            '.' if !word_before && rest.starts_with(|next: char| next.is_ascii_digit()) => {
                tidy.push_str("0.")
            }
            '.' if digit_before
                && rest.chars().next().is_none_or(|next| is_space(next) || ",]}#".contains(next)) =>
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

/// The bytes in the TOML string that `text` starts with.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let fence = if bytes.starts_with(&[bytes[0]; 3]) { &bytes[..3] } else { &bytes[..1] };
    let mut at = fence.len();
    while at < bytes.len() && (fence.len() == 3 || bytes[at] != b'\n') {
        if bytes[at..].starts_with(fence) {
            return at + fence.len();
        }
        at += if bytes[at] == b'\\' && fence[0] == b'"' { 2 } else { 1 };
    }
    at.min(bytes.len())
}
