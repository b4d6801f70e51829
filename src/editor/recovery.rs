//! A copy of unsaved work, kept where it will be found after a crash or a kill.

use crate::level::Source;
use crate::platform::files::{self, Lock, Stamp};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// How many editors may have one level open and each still keep a copy.
const SLOTS: usize = 16;

/// Which slot to claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    /// By choice, one that a dead editor left work in.
    Abandoned,
    Empty,
}

/// One editor's place for its copy. The lock tells a living editor's from a dead one's.
pub(super) struct Recovery {
    path: PathBuf,
    _lock: Lock,
}

/// Work that a dead editor left.
pub(super) struct LeftBehind {
    pub source: Source,
    pub written: Stamp,
}

impl Recovery {
    /// Takes a slot that no living editor has. `level` is a path or, with no file, a name.
    pub fn claim(config: &Path, level: &str, slot: Slot) -> Result<Self> {
        let folder = config.join("recovery");
        files::create_folder(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let stem = Path::new(level).file_stem().unwrap_or_default();
        let slug = files::slug(&stem.to_string_lossy());
        let checksum = files::checksum(level.as_bytes());
        let first = folder.join(format!("{slug}-{checksum:08x}.toml"));

        let mut paths: Vec<PathBuf> = files::numbered(&first).take(SLOTS).collect();
        match slot {
            Slot::Abandoned => paths.sort_by_cached_key(|path| !files::exists(path)),
            Slot::Empty => paths.retain(|path| !files::exists(path)),
        }
        for path in paths {
            if let Some(lock) = Lock::try_take(&path) {
                return Ok(Self { path, _lock: lock });
            }
        }
        bail!("cannot write in {}", folder.display())
    }

    /// A copy that cannot be read is set aside.
    pub fn left_behind(&self) -> Option<LeftBehind> {
        let written = files::stamp(&self.path)?;
        let Ok(source) = Source::load(&self.path) else {
            // If even that fails, the next backup replaces it.
            let _ = files::set_aside(&self.path);
            return None;
        };
        Some(LeftBehind { source, written })
    }

    pub fn keep(&self, bytes: &[u8]) -> Result<()> {
        files::save(&self.path, bytes)
    }

    pub fn forget(&self) {
        files::remove(&self.path);
    }
}
