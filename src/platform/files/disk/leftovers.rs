//! Telling a draft that is being written from one that a killed process left behind.
//!
//! A writer holds a lock on its draft, and the system lets go of that when the writer dies. On
//! Windows such a lock would keep ffmpeg out, so there it goes by a draft's age.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

pub const DRAFT_PREFIX: &str = ".conewatch-";
pub const DRAFT_SUFFIX: &str = ".draft";

const USES_LOCKS: bool = !cfg!(windows);
/// Without locks, a draft that is untouched for so long is taken to be left over.
const LONGEST_IDLE: Duration = Duration::from_secs(24 * 60 * 60);

/// Marks a new draft as in use for as long as `file` is open. After `AlreadyExists`, try another
/// name.
pub fn claim(file: &File, path: &Path) -> io::Result<()> {
    // Where locking fails, it fails for whoever would clear the draft away too.
    let is_locked = USES_LOCKS && file.lock().is_ok();
    if is_locked && !path.exists() {
        // It was cleared away in the moment before it was locked.
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(())
}

/// Removes the folder's drafts that nobody is writing. Any that cannot be removed stay.
pub fn clear_away(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if is_draft(&entry) {
            let _ = remove_if_left_over(&entry.path());
        }
    }
}

fn is_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    name.starts_with(DRAFT_PREFIX)
        && name.ends_with(DRAFT_SUFFIX)
        && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn remove_if_left_over(path: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    let is_left_over = if USES_LOCKS {
        file.try_lock().is_ok()
    } else {
        let idle = file.metadata()?.modified()?.elapsed();
        idle.is_ok_and(|idle| idle > LONGEST_IDLE)
    };
    if is_left_over {
        fs::remove_file(path)?;
    }
    Ok(())
}
