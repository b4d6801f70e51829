//! A copy of unsaved work, kept where it will be found after a crash or a kill.

use crate::level::Source;
use crate::platform::files;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How many editors may have one level open and each still keep a copy.
const SLOTS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    /// By choice, one that a dead editor left work in.
    Abandoned,
    Empty,
}

/// One editor's place for its copy. The lock tells a living editor's from a dead one's.
pub(super) struct Recovery {
    path: PathBuf,
    _lock: File,
}

impl Recovery {
    /// Takes a slot for a level that no living editor has.
    pub fn claim(config: &Path, level: &str, slot: Slot) -> Result<Self> {
        let folder = config.join("recovery");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let stem = Path::new(level)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let first = folder.join(format!(
            "{}-{:08x}.toml",
            files::slug(&stem),
            files::checksum(level.as_bytes())
        ));
        let mut slots: Vec<PathBuf> = files::numbered(&first).take(SLOTS).collect();
        slots.retain(|path| slot == Slot::Abandoned || !path.exists());
        slots.sort_by_key(|path| !path.exists());
        let claim = |path: PathBuf| {
            let lock = File::create(path.with_extension("lock"))
                .ok()
                .filter(|lock| lock.try_lock().is_ok())?;
            Some(Self { path, _lock: lock })
        };
        slots
            .into_iter()
            .find_map(claim)
            .with_context(|| format!("cannot write in {}", folder.display()))
    }

    /// The work that was left here, and when. A copy that cannot be read is set aside.
    pub fn left_behind(&self) -> Option<(Source, SystemTime)> {
        let written = fs::metadata(&self.path)
            .and_then(|about| about.modified())
            .ok()?;
        Source::load(&self.path)
            .inspect_err(|_| drop(files::set_aside(&self.path)))
            .ok()
            .map(|source| (source, written))
    }

    pub fn keep(&self, bytes: &[u8]) -> Result<()> {
        files::save(&self.path, bytes)
    }

    pub fn forget(&self) {
        // There may be nothing to remove.
        let _ = fs::remove_file(&self.path);
    }
}
