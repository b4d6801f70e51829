//! Opening a file of any kind.

use super::link::play_level;
use crate::app::project::Project;
use crate::app::transition::Destination;
use crate::editor::Document;
use crate::file_kind::{FileKind, is_replay};
use crate::level::Source;
use crate::platform::{Progress, files, page};
use crate::replay::Replay;
use crate::script::{Reel, Script};
use anyhow::{Context, Result, anyhow, bail};
use std::path::{Path, PathBuf};

/// Of the files that can be opened, or that those name.
pub const EXTENSIONS: &[&str] = &[
    "toml", "replay", "tmx", "tmj", "json", "tsx", "tsj", "tx", "tj", "png", "jpg", "jpeg", "pgm",
];

/// Each may name those after it.
const KINDS: [FileKind; 5] = [
    FileKind::Script,
    FileKind::Level,
    FileKind::TiledMap,
    FileKind::Replay,
    FileKind::Picture,
];

pub struct Opened {
    pub destination: Destination,
    /// Good news, or a warning.
    pub news: Option<Result<String>>,
}

/// Of files that come together, the one that names the others.
pub fn main_one(paths: Vec<PathBuf>) -> Option<PathBuf> {
    paths.into_iter().min_by_key(|path| {
        let kind = FileKind::of_file(path);
        let rank = KINDS.iter().position(|each| Some(*each) == kind);
        // A tileset looks like a map.
        let extension = path.extension().unwrap_or_default();
        let is_tileset = extension == "tsx" || extension == "tsj";
        (is_tileset, rank.unwrap_or(KINDS.len()))
    })
}

/// A level that opens is kept for later visits. Returns where the file is then.
pub fn kept_if_level(path: PathBuf) -> PathBuf {
    if FileKind::of_file(&path) == Some(FileKind::Level) && Source::load(&path).is_ok() {
        return page::keep_level(&path);
    }
    path
}

pub async fn open(path: PathBuf) -> Result<Opened> {
    let name = files::name_of(&path);
    if is_replay(&path) {
        return verified_replay(&path, &name).await;
    }
    let destination = match FileKind::of_file(&path) {
        Some(FileKind::Script) => return script(&path).await.context(name),
        Some(FileKind::TiledMap | FileKind::Picture) => {
            let blank = Document::placeholder(files::config_folder())?;
            Destination::Import(Box::new(blank), path)
        }
        Some(FileKind::Level) => play_level(Source::load(&path)?, Some(path))?,
        _ => bail!("{name} is not a level, a replay, a script, a map or a picture"),
    };
    Ok(Opened {
        destination,
        news: None,
    })
}

/// One that does not verify can still be watched.
async fn verified_replay(path: &Path, name: &str) -> Result<Opened> {
    let replay = Replay::load(path)?.with_marks().context(name.to_owned())?;
    let last = replay.last_step();
    let verified = replay.clone().into_session(last, Progress::default()).await;
    Ok(Opened {
        destination: Destination::Replay(Box::new(replay)),
        news: Some(match verified {
            Ok(_) => Ok(format!("{name}: all {last} steps match")),
            Err(mismatch) => Err(mismatch.context(name.to_owned())),
        }),
    })
}

async fn script(path: &Path) -> Result<Opened> {
    let mut script = Script::load(path)?;
    let project = Project {
        reel: Reel::shoot(&script.shots, &mut script.warnings).await?,
        presentation: script.presentation,
        name: path.file_stem().unwrap_or_default().display().to_string(),
    };
    let warning = script.warnings.first();
    Ok(Opened {
        destination: Destination::Direct(Box::new(project)),
        news: warning.map(|warning| Err(anyhow!("Warning: {warning}"))),
    })
}
