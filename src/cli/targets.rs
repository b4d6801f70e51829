//! Opening what an argument names: a built-in scene, a level file, or rows of text.

use super::status::complain;
use crate::catalogue::{Entry, SceneSetup};
use crate::level::{Game, Source};
use crate::platform::files;
use crate::survey::Warning;
use crate::text::Rows;
use anyhow::{Result, ensure};
use std::io;
use std::path::{Path, PathBuf};

/// The rows of a file or, with none or `-`, of standard input.
pub(super) fn rows(file: Option<&PathBuf>) -> Result<Rows<'static>> {
    match file {
        Some(path) if path.as_os_str() != "-" => {
            Rows::new(files::open(path)?, path.display().to_string())
        }
        _ => Rows::new(io::stdin().lock(), "standard input".to_owned()),
    }
}

/// The built-in scene that an argument names, or `None` for a file. A scene's name wins over a
/// file's; `./` says otherwise.
pub(super) fn built_in(target: &Path) -> Result<Option<&'static Entry>> {
    let name = target.to_string_lossy();
    let entry = Entry::find(&name);
    if entry.is_none() && !could_be_file(target) {
        return Err(Entry::unknown(&name));
    }
    Ok(entry)
}

/// Whether an argument is better taken for a file, perhaps a missing one, than for a mistyped name.
pub(super) fn could_be_file(target: &Path) -> bool {
    files::exists(target) || target.extension().is_some()
}

/// Loads a level file, and passes on its warnings.
pub(super) fn level_file(path: &Path) -> Result<Source> {
    let source = Source::load(path)?;
    for warning in &source.warnings {
        complain(format_args!("warning: {}, {warning}", path.display()));
    }
    // `check` gives the other games' warnings, but takes no arena.
    if source.level.game == Game::Tanks {
        for warning in Warning::of_arena(&source.level) {
            complain(format_args!(
                "warning: {}, {}",
                path.display(),
                warning.text
            ));
        }
    }
    Ok(source)
}

/// A built-in level or a level file, of any game but Tanks.
pub(super) fn level_with_thief(target: &Path) -> Result<Source> {
    let source = match built_in(target)? {
        Some(entry) => Source::parse(entry.level_to_check()?.as_bytes())?,
        None => level_file(target)?,
    };
    ensure!(
        source.level.game != Game::Tanks,
        "{} is a tank arena, so it has no thief or cameras to check",
        target.display()
    );
    Ok(source)
}

/// That of a built-in scene or a level file.
pub(super) fn scene_setup(target: &Path, seed: u64) -> Result<SceneSetup> {
    if let Some(entry) = built_in(target)? {
        return Ok(entry.setup(seed));
    }
    let source = level_file(target)?;
    Ok(SceneSetup::level(source.level.game, source.text, seed))
}
