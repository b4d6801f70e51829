//! A level together with the text that it came from.

use super::elements::element::list_bytes;
use super::fields::reader::Format;
use super::model::Level;
use super::read::{Reading, read_level};
use super::syntax::problem::Problem;
use super::write::{format_needed, write_format, write_level};
use crate::platform::files;
use crate::text::{Encoding, tidy_toml};
use anyhow::anyhow;
use std::path::Path;
use toml_edit::DocumentMut;

/// Of a level file.
pub const MOST_MEGABYTES: u64 = 16;

const BLANK: &str = "format = 1\nname = \"\"\nsize = [1, 1]\nstart = [0, 0]\nexit = [0, 0]\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub level: Level,
    pub warnings: Vec<Problem>,
    /// Valid TOML, with LF line endings.
    pub text: String,
    format: Format,
    /// It has a bad value that its format ignores, and that a newer one would refuse.
    has_stray_value: bool,
    encoding: Encoding,
    line_ending: &'static str,
}

struct Rewritten {
    text: String,
    format_obstacle: Option<Problem>,
}

impl Rewritten {
    fn unhindered(text: String) -> Self {
        Self {
            text,
            format_obstacle: None,
        }
    }
}

impl Source {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::named(&files::read(path, "level", MOST_MEGABYTES)?, path)
    }

    /// Parses a file's bytes, and names the file in any error.
    pub fn named(bytes: &[u8], path: &Path) -> anyhow::Result<Self> {
        Self::parse(bytes).map_err(|problem| anyhow!("{}, {problem}", path.display()))
    }

    /// A level that has no text yet, written in the oldest format that holds it and then read back.
    pub fn of(level: &Level) -> Result<Self, Problem> {
        let blank = Self::parse(BLANK.as_bytes())?;
        Self::parse(blank.text_for(level).as_bytes())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let (typed, encoding) = Encoding::decode(bytes);
        let text = tidy_toml(&typed);
        let Reading { level, reader, .. } = read_level(&text)?;
        let mut warnings = reader.warnings;
        if let Some(warning) = encoding.warning() {
            warnings.push(Problem::on(1, warning));
        }
        Ok(Self {
            level,
            warnings,
            text,
            format: reader.format,
            has_stray_value: reader.forgiven.is_some(),
            encoding,
            line_ending: if typed.contains("\r\n") { "\r\n" } else { "\n" },
        })
    }

    /// This text, changed only where `edited` differs from the level that it holds. Its format
    /// goes up if the level needs that, and never down.
    pub fn text_for(&self, edited: &Level) -> String {
        self.rewritten(edited).text
    }

    /// What keeps [`text_for`](Self::text_for) in an older format than the level needs, if anything
    /// does. An older release would misread such a file.
    pub fn format_obstacle(&self, edited: &Level) -> Option<Problem> {
        if !self.has_stray_value {
            return None;
        }
        self.rewritten(edited).format_obstacle
    }

    fn rewritten(&self, edited: &Level) -> Rewritten {
        let Ok(mut document) = self.text.parse::<DocumentMut>() else {
            return Rewritten::unhindered(self.text.clone());
        };
        write_level(&mut document, &self.level, edited);
        let in_old_format = document.to_string();
        let needed = format_needed(edited);
        if needed <= self.format {
            return Rewritten::unhindered(in_old_format);
        }
        write_format(&mut document, needed);
        let raised = document.to_string();
        // The edit may have removed the stray value.
        if self.has_stray_value
            && let Err(problem) = read_level(&raised)
        {
            return Rewritten {
                text: in_old_format,
                format_obstacle: Some(problem),
            };
        }
        Rewritten::unhindered(raised)
    }

    /// [`text_for`](Self::text_for), in the encoding and line endings that the file came in.
    pub fn bytes_for(&self, edited: &Level) -> Vec<u8> {
        let text = self.text_for(edited).replace('\n', self.line_ending);
        self.encoding.encode(&text)
    }

    /// All the memory that it takes.
    pub fn memory_bytes(&self) -> usize {
        let mut bytes = size_of::<Self>() + self.level.memory_bytes() + self.text.capacity();
        for warning in &self.warnings {
            bytes += warning.message.capacity();
        }
        bytes + list_bytes(&self.warnings)
    }
}
