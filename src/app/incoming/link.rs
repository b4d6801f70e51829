//! What follows the `#` in the page's address: a scene's name, the editor, or a whole level.

use crate::app::context::AppContext;
use crate::app::transition::{Destination, Origin};
use crate::catalogue::{Entry, SceneSetup};
use crate::editor::{Document, Opening};
use crate::level::{Source, has_level_line, level_from_line};
use crate::platform::clock::fresh_seed;
use crate::platform::files;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

const EDITOR: &str = "edit";
/// Of an unknown name, in an error.
const MOST_LETTERS_QUOTED: usize = 40;

pub fn follow(fragment: &str, app: &mut AppContext) -> Result<Destination> {
    if has_level_line(fragment) {
        let text = level_from_line(fragment).context("This link cannot be opened")?;
        // It can be played even if the browser will not keep it.
        let kept = app.recent_levels.keep_pasted(&text);
        let file = kept.inspect_err(|error| app.report_error(error)).ok();
        return play_level(Source::parse(text.as_bytes())?, file);
    }
    if let Some(opening) = opening_of(fragment) {
        let document = Document::open(opening, files::config_folder())?;
        return Ok(Destination::Editor(Box::new(document)));
    }
    let Some(entry) = Entry::find(fragment) else {
        let start: String = fragment.chars().take(MOST_LETTERS_QUOTED).collect();
        bail!("This link cannot be opened: “{start}” is neither a scene nor a level");
    };
    Destination::play(entry.setup(fresh_seed()), Origin::unseeded(None))
}

/// On a level that is kept in the browser, or on a blank floor.
pub fn link_to_editor(level: Option<&Path>) -> String {
    match level.and_then(Path::file_name) {
        Some(name) => format!("{EDITOR}/{}", name.display()),
        None => EDITOR.to_owned(),
    }
}

/// In another browser than the one that keeps the level, the floor is blank.
fn opening_of(fragment: &str) -> Option<Opening> {
    let (first, name) = fragment.split_once('/').unwrap_or((fragment, ""));
    if !first.eq_ignore_ascii_case(EDITOR) {
        return None;
    }
    let path = files::level_folder().join(Path::new(name).file_name().unwrap_or_default());
    Some(if files::is_file(&path) {
        Opening::File(path)
    } else {
        Opening::Blank
    })
}

pub fn play_level(source: Source, file: Option<PathBuf>) -> Result<Destination> {
    let setup = SceneSetup::level(source.level.game, source.text, fresh_seed());
    Destination::play(setup, Origin::unseeded(file))
}
