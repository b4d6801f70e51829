//! Text as people really save and type it.

mod rows;
mod scenario;
mod toml;

pub use rows::{Field, Row, Rows};
pub use scenario::Scenario;
pub use toml::{line_at, tidy_toml};

/// The largest number that any input may hold.
pub const LARGEST_NUMBER: f64 = 1e9;

/// How a file's text was stored, so that it can be saved the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithMark,
    Utf16Little,
    Utf16Big,
    /// Not valid UTF-8, so taken as the Western European code page. It is saved as UTF-8.
    Windows1252,
}

impl Encoding {
    /// Tells UTF-16 by its byte-order mark or, failing that, by the zero half of its first letter.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    fn utf16(self) -> Option<&'static encoding_rs::Encoding> {
        match self {
            Self::Utf16Little => Some(encoding_rs::UTF_16LE),
            Self::Utf16Big => Some(encoding_rs::UTF_16BE),
            _ => None,
        }
    }

    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let encoding = match Self::of(bytes) {
            Self::Utf8 if str::from_utf8(bytes).is_err() => Self::Windows1252,
            encoding => encoding,
        };
        let single = if encoding == Self::Windows1252 {
            encoding_rs::WINDOWS_1252
        } else {
            encoding_rs::UTF_8
        };
        (
            encoding
                .utf16()
                .unwrap_or(single)
                .decode(bytes)
                .0
                .into_owned(),
            encoding,
        )
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = || std::iter::once(0xFEFF).chain(text.encode_utf16());
        match self {
            Self::Utf8 | Self::Windows1252 => text.into(),
            Self::Utf8WithMark => format!("\u{FEFF}{text}").into(),
            Self::Utf16Little => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => marked().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Any kind of space, including those that show as nothing.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}' | '\u{2060}')
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = known
        .into_iter()
        .map(|known| (strsim::damerau_levenshtein(&word, known), known));
    scored
        .filter(|(slips, known)| *slips <= 1 + known.len() / 3)
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, known)| known)
}

/// What to add to a complaint about a count of numbers, since `1,5` reads as two.
pub fn comma_advice(found: usize, wanted: usize) -> &'static str {
    if found > wanted {
        "; if one has a decimal comma, write a point instead"
    } else {
        ""
    }
}

/// A user's text, cut short and with no control characters, fit to quote in a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text
        .chars()
        .take(40)
        .map(|letter| {
            if letter.is_control() {
                '\u{FFFD}'
            } else {
                letter
            }
        })
        .collect();
    format!(
        "`{shown}{}`",
        if text.chars().nth(40).is_some() {
            "…"
        } else {
            ""
        }
    )
}
