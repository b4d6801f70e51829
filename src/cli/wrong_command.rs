//! Naming the right command for a file that was given to the wrong one.

use crate::catalogue::Entry;
use crate::file_kind::FileKind;
use anyhow::anyhow;
use std::path::Path;

/// An error that names the right command, if the file is of a kind that `subcommand` does not read.
/// With none, the command was `conewatch FILE`.
pub(super) fn wrong_command_error(subcommand: Option<&str>, path: &Path) -> Option<anyhow::Error> {
    let name = path.to_string_lossy();
    let takes_scenes = subcommand.is_some_and(|typed| readers_of(FileKind::Level).contains(&typed));
    if takes_scenes && Entry::find(&name).is_some() {
        return None;
    }
    let kind = FileKind::of_file(path)?;
    let objection = match subcommand {
        Some(typed) if readers_of(kind).contains(&typed) => return None,
        Some(typed) => format!("which `{typed}` does not read"),
        None if readers_of(kind).contains(&"record") => return None,
        None => "not a level, a replay or a script".to_owned(),
    };
    let description = description_of(kind);
    let error = match readers_of(kind).first() {
        Some(&"import") => anyhow!(
            "{name} is {description}, {objection}; try `conewatch import {} -o LEVEL`",
            as_shell_word(&name)
        ),
        Some(reader) => anyhow!(
            "{name} is {description}, {objection}; try `conewatch {reader} {}`",
            as_shell_word(&name)
        ),
        None => anyhow!(
            "{name} is {description}, which `conewatch record` makes but no command reads; open \
             it in a viewer or a browser"
        ),
    };
    Some(error)
}

fn as_shell_word(name: &str) -> String {
    if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name.to_owned()
    }
}

fn description_of(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Level => "a level",
        FileKind::Replay => "a replay",
        FileKind::Script => "a demo script",
        FileKind::Scenario => "a scenario of a player and cameras",
        FileKind::Questions => "a list of questions about shapes",
        FileKind::Gif => "a GIF",
        FileKind::Mp4 => "an MP4",
        FileKind::Picture => "a picture",
        FileKind::TiledMap => "a Tiled map",
    }
}

/// The subcommands that read it, the likeliest first.
fn readers_of(kind: FileKind) -> &'static [&'static str] {
    match kind {
        FileKind::Level => &["play", "edit", "check", "aim", "record"],
        FileKind::Replay => &["replay", "record"],
        FileKind::Script => &["play", "record"],
        FileKind::Scenario => &["see"],
        FileKind::Questions => &["hit"],
        FileKind::Picture | FileKind::TiledMap => &["import", "edit"],
        FileKind::Gif | FileKind::Mp4 => &[],
    }
}
