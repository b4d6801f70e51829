//! Telling what a file is by how it begins.
//!
//! Only ordinary files are looked into, since what is read from a pipe is gone.

use crate::catalogue::Entry;
use crate::import::InputKind;
use crate::platform::files;
use crate::replay::{MAGIC, Replay};
use crate::text::{Encoding, is_space};
use std::path::Path;

/// Enough to get past any likely comments at the top of a text.
const BYTES_EXAMINED: u64 = 64 << 10;
/// A text with one of these keys or tables is a level. So is one with a `size`, unless it is a script.
const LEVEL_KEYS: [&str; 2] = ["start", "exit"];
const LEVEL_TABLES: [&str; 3] = ["[[wall]]", "[[camera]]", "[[guard]]"];
const SCRIPT_KEYS: [&str; 3] = ["scene", "cues", "seconds"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Replay,
    Script,
    /// What `see` reads.
    Scenario,
    /// What `hit` reads.
    Questions,
    Gif,
    Mp4,
    /// A PNG, JPEG or PGM.
    Picture,
    TiledMap,
}

impl FileKind {
    pub fn of_file(path: &Path) -> Option<Self> {
        Self::of_bytes(&files::read_start(path, BYTES_EXAMINED)?)
    }

    fn of_bytes(start: &[u8]) -> Option<Self> {
        match start {
            _ if start.starts_with(MAGIC) => Some(Self::Replay),
            [b'G', b'I', b'F', b'8', ..] => Some(Self::Gif),
            _ if InputKind::of(start) == Some(InputKind::Picture) => Some(Self::Picture),
            [0, 0, _, _, b'f', b't', b'y', b'p', ..] => Some(Self::Mp4),
            _ => Self::of_text(&Encoding::decode(start).0),
        }
    }

    fn of_text(text: &str) -> Option<Self> {
        if text.trim_start().starts_with(['<', '{']) && text.contains("tilewidth") {
            return Some(Self::TiledMap);
        }
        let lines = meaningful_lines(text);
        let has_key = |keys: &[&str]| lines.iter().any(|line| sets_one_of(keys, line));
        if has_key(&LEVEL_KEYS) || lines.iter().any(|line| LEVEL_TABLES.contains(line)) {
            return Some(Self::Level);
        }
        if has_key(&SCRIPT_KEYS) {
            return Some(Self::Script);
        }
        if has_key(&["size"]) {
            return Some(Self::Level);
        }
        match lines[..] {
            [first, ..] if is_question(first) => Some(Self::Questions),
            [player, count, ..] if is_numbers(player, 2) && is_numbers(count, 1) => {
                Some(Self::Scenario)
            }
            _ => None,
        }
    }
}

/// The lines with something to say, less their comments and the space round them.
fn meaningful_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in text.split(['\n', '\r']) {
        let before_comment = line.split('#').next().unwrap_or_default();
        let line = before_comment.trim_matches(is_space);
        // A spreadsheet may begin with this.
        let names_separator = line.starts_with("sep=");
        if !line.is_empty() && !names_separator {
            lines.push(line);
        }
    }
    lines
}

fn sets_one_of(keys: &[&str], line: &str) -> bool {
    let Some((key, _)) = line.split_once('=') else {
        return false;
    };
    keys.contains(&key.trim_matches(is_space).trim_matches(['"', '\'']))
}

fn is_question(line: &str) -> bool {
    !line.contains('=') && fields(line).any(|field| field.eq_ignore_ascii_case("vs"))
}

fn is_numbers(line: &str, count: usize) -> bool {
    fields(line).count() == count && fields(line).all(|field| field.parse::<f64>().is_ok())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter| is_space(letter) || matches!(letter, ',' | ';' | '"');
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// By its content or, for a pipe or a damaged file, by its name.
pub fn is_replay(path: &Path) -> bool {
    match FileKind::of_file(path) {
        Some(kind) => kind == FileKind::Replay,
        None => Replay::is_named_as_one(path),
    }
}

/// A scene's name wins over a file's.
pub fn is_script(path: &Path) -> bool {
    let is_scene = Entry::find(&path.to_string_lossy()).is_some();
    !is_scene && FileKind::of_file(path) == Some(FileKind::Script)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_told_apart_as_people_type_them() {
        let examples = [
            ("# Mine\r\nformat = 1\r\nsize=[4, 4]", Some(FileKind::Level)),
            (
                "name = \"Cops vs robbers\"\n[[wall]]",
                Some(FileKind::Level),
            ),
            ("name = \"Cops vs robbers\"", None),
            ("\u{FEFF}10 10 # player\n\n1\n", Some(FileKind::Scenario)),
            ("sep=;\n10;10;;;\n1;;;;\n", Some(FileKind::Scenario)),
            ("size = \"9x9\"\nscene = 'tanks'", Some(FileKind::Script)),
            ("scene = 1\nstart = [1, 1]", Some(FileKind::Level)),
            ("10 10\n", None),
            ("Point 1 2 VS circle 0 0 5", Some(FileKind::Questions)),
            ("", None),
        ];
        for (text, kind) in examples {
            assert_eq!(FileKind::of_bytes(text.as_bytes()), kind, "{text}");
        }
    }

    #[test]
    fn a_level_in_utf16_is_a_level() {
        let bytes = Encoding::Utf16Little.encode("size = [4, 4]");
        assert_eq!(FileKind::of_bytes(&bytes), Some(FileKind::Level));
    }
}
