//! A level together with the text that it came from.

use super::{Level, MOST_MEGABYTES, Problem, read, write};
use crate::platform::files;
use crate::text::{Encoding, tidy_toml};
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
        Self::named(&files::read(path, "level", MOST_MEGABYTES)?, path)
    }

    /// Parses a file's bytes, and names the file in any error.
    pub fn named(bytes: &[u8], path: &Path) -> anyhow::Result<Self> {
        Self::parse(bytes).map_err(|problem| anyhow!("{}, {problem}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let (typed, encoding) = Encoding::decode(bytes);
        let text = tidy_toml(&typed);
        let (level, mut warnings) = read::level(&text)?;
        if encoding == Encoding::Windows1252 {
            let message = "the file is not UTF-8, so it was read as Windows-1252; if names look wrong, \
                save it as UTF-8";
            warnings.push(Problem {
                line: 1,
                message: message.to_owned(),
            });
        }
        Ok(Self {
            level,
            warnings,
            text,
            encoding,
            crlf: typed.contains("\r\n"),
        })
    }

    /// This text, changed only where `edited` differs from the level that it holds.
    pub fn text_for(&self, edited: &Level) -> String {
        write::merge(&self.text, &self.level, edited)
    }

    /// [`text_for`](Self::text_for), in the encoding and line endings that the file came in.
    pub fn bytes_for(&self, edited: &Level) -> Vec<u8> {
        let text = self.text_for(edited);
        self.encoding.encode(&if self.crlf {
            text.replace('\n', "\r\n")
        } else {
            text
        })
    }
}
