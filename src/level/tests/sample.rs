//! Levels to read, and short ways to read and edit them.

use crate::level::{Level, Source};

pub const COMMENTED: &str = r#"# My museum
format = 1
name = "Musée"   # working title
size = [40.0, 24]
start = [2, 2]
exit = [38, 22]
loot = [
  [20, 12], # the vase
  [30, 5],  # the mask
]
author = "me"

# By the door
[[camera]]
fov = 60      # wide enough
at = [11,8]
range = 1.2e1
facing = 0
colour = "grey"

[[wall]]
polygon = [[0.1, 5], [0.3, 9], [4, 5]]  # clockwise

# At the back
[[camera]]
at = [30, 20]
range = 5
facing = 270
fov = 45
"#;

/// The least that a level needs, after its format.
const BARE: &str = "size = [20, 20]\nstart = [1, 1]\nexit = [8, 8]\n";

/// A bare level, with `rest` from line 5 on.
pub fn level_text(format: u8, rest: &str) -> String {
    format!("format = {format}\n{BARE}{rest}\n")
}

pub fn parse(text: &str) -> Source {
    Source::parse(text.as_bytes()).expect(text)
}

pub fn error(text: &str) -> String {
    Source::parse(text.as_bytes()).unwrap_err().to_string()
}

pub fn warnings(text: &str) -> Vec<String> {
    parse(text)
        .warnings
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// The text that an edit saves, which must read back as the edited level.
pub fn edited(text: &str, edit: impl FnOnce(&mut Level)) -> String {
    let source = parse(text);
    let mut level = source.level.clone();
    edit(&mut level);
    level.place_cameras();
    let saved = source.text_for(&level);
    assert_eq!(parse(&saved).level, level, "{saved}");
    saved
}
