//! Files that appear whole or not at all.

use super::leftovers::{self, DRAFT_PREFIX, DRAFT_SUFFIX};
use crate::platform::files::names::numbered;
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file being written beside its destination. It appears there whole or, if dropped, not at all.
/// One that a killed process leaves is cleared away by the next draft in that folder.
pub struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    /// A draft that will [replace](Self::replace) any earlier file, and keep its permissions.
    pub fn new(destination: &Path) -> Result<Self> {
        let destination = follow_link(destination);
        let Ok(earlier) = fs::metadata(&destination) else {
            return Self::beside(&destination);
        };
        if !earlier.is_file() {
            bail!("{}: it is not an ordinary file", cannot_write(&destination));
        }
        if earlier.permissions().readonly() {
            bail!("{}: it is read-only", cannot_write(&destination));
        }
        let draft = Self::beside(&destination)?;
        let file = draft.file.as_file();
        file.set_permissions(earlier.permissions())
            .with_context(|| draft.failed())?;
        Ok(draft)
    }

    /// A draft that will be [added](Self::add), and so pays no heed to what is at `destination`.
    pub fn beside(destination: &Path) -> Result<Self> {
        let folder = match destination.parent() {
            Some(folder) if !folder.as_os_str().is_empty() => folder,
            _ => Path::new("."),
        };
        leftovers::clear_away(folder);
        let file = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder, create_ordinary_file)
            .with_context(|| cannot_write(destination))?;
        Ok(Self {
            file,
            destination: destination.to_owned(),
        })
    }

    /// Another beside it, for a stage on the way to it.
    pub fn scratch(&self) -> Result<Self> {
        Self::beside(&self.destination)
    }

    pub fn write(mut self, bytes: &[u8]) -> Result<Self> {
        let written = self.writer().write_all(bytes);
        written.with_context(|| self.failed())?;
        Ok(self)
    }

    /// For filling it a piece at a time.
    pub fn writer(&mut self) -> &mut impl Write {
        self.file.as_file_mut()
    }

    /// Where it is until it is put in place, for another program to fill.
    pub fn temporary_path(&self) -> &Path {
        self.file.path()
    }

    /// The words for any error in writing it.
    pub fn failed(&self) -> String {
        cannot_write(&self.destination)
    }

    /// Puts it in place, over any earlier file.
    pub fn replace(self) -> Result<PathBuf> {
        self.flush_to_disk()?;
        match self.file.persist(&self.destination) {
            Ok(_) => Ok(self.destination),
            Err(refusal) => Err(refusal.error).context(cannot_write(&self.destination)),
        }
    }

    /// Puts it in place under the first free name: `clip.gif`, `clip-2.gif` and so on.
    pub fn add(self) -> Result<PathBuf> {
        self.flush_to_disk()?;
        let failed = self.failed();
        let mut file = self.file;
        for path in numbered(&self.destination) {
            let Err(refusal) = file.persist_noclobber(&path) else {
                return Ok(path);
            };
            if refusal.error.kind() != ErrorKind::AlreadyExists {
                return Err(refusal.error).context(failed);
            }
            file = refusal.file;
        }
        bail!("{failed}: every numbered name is taken")
    }

    fn flush_to_disk(&self) -> Result<()> {
        let file = self.file.as_file();
        file.sync_all().with_context(|| self.failed())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Through a link, it is the linked file that is replaced.
fn follow_link(path: &Path) -> PathBuf {
    if path.is_symlink()
        && let Ok(linked) = fs::canonicalize(path)
    {
        return linked;
    }
    path.to_owned()
}

/// It gets the permissions of any new file, not a temporary file's private ones.
fn create_ordinary_file(path: &Path) -> io::Result<File> {
    let file = File::options()
        .read(true)
        .write(true)
        .create_new(true)
        .open(path)?;
    leftovers::claim(&file, path)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft_of(path: &Path, bytes: &[u8]) -> Draft {
        Draft::new(path).unwrap().write(bytes).unwrap()
    }

    #[test]
    fn an_abandoned_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.toml");
        draft_of(&path, b"old").replace().unwrap();
        let abandoned = draft_of(&path, b"half of the n");
        drop(abandoned);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_new_draft_clears_away_only_those_that_nobody_is_writing() {
        let folder = tempfile::tempdir().unwrap();
        let being_written = draft_of(&folder.path().join("clip.gif"), b"GIF");
        let left_over = folder.path().join(".conewatch-a1B2c3.draft");
        let not_drafts = [".conewatch-config", "essay.draft"].map(|name| folder.path().join(name));
        for path in not_drafts.iter().chain([&left_over]) {
            fs::write(path, b"text").unwrap();
        }

        let _next = draft_of(&folder.path().join("level.toml"), b"");
        assert!(!left_over.exists());
        assert!(not_drafts.iter().all(|path| path.exists()));
        assert_eq!(fs::read(being_written.replace().unwrap()).unwrap(), b"GIF");
    }

    #[test]
    fn adding_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("clip.gif");
        let first = draft_of(&path, b"1").add().unwrap();
        let second = draft_of(&path, b"2").add().unwrap();
        assert!(second.ends_with("clip-2.gif"));
        assert_eq!(fs::read(first).unwrap(), b"1");
        assert_eq!(fs::read(second).unwrap(), b"2");
    }
}
