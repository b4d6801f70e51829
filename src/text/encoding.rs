//! Bytes to text and back.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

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
    pub(super) fn from_start(start: &[u8]) -> Self {
        match start {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    pub(super) fn is_utf16(self) -> bool {
        matches!(self, Self::Utf16Little | Self::Utf16Big)
    }

    pub(super) fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 | Self::Utf8WithMark => UTF_8,
            Self::Utf16Little => UTF_16LE,
            Self::Utf16Big => UTF_16BE,
            Self::Windows1252 => WINDOWS_1252,
        }
    }

    /// The text in some bytes, and the encoding that they turned out to have.
    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let mut encoding = Self::from_start(bytes);
        if encoding == Self::Utf8 && str::from_utf8(bytes).is_err() {
            encoding = Self::Windows1252;
        }
        let (text, ..) = encoding.codec().decode(bytes);
        (text.into_owned(), encoding)
    }

    /// What to tell whoever saved a file so, if anything.
    pub fn warning(self) -> Option<&'static str> {
        (self == Self::Windows1252).then_some(
            "the file is not UTF-8, so it was read as Windows-1252; if names look wrong, save it \
             as UTF-8",
        )
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("{BYTE_ORDER_MARK}{text}");
        match self {
            Self::Utf8 | Self::Windows1252 => text.into(),
            Self::Utf8WithMark => marked.into(),
            Self::Utf16Little => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
