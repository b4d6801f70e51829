//! Files that appear whole or not at all.

use super::numbered;
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file being written beside its destination. It appears there whole or, if dropped, not at all.
pub struct Draft {
    pub file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    pub fn new(destination: &Path) -> Result<Self> {
        // Through a link, it is the linked file that is replaced.
        let destination = if destination.is_symlink() {
            fs::canonicalize(destination).unwrap_or(destination.into())
        } else {
            destination.into()
        };
        let earlier = fs::metadata(&destination).ok();
        if let Some(earlier) = earlier
            .as_ref()
            .filter(|earlier| !earlier.is_file() || earlier.permissions().readonly())
        {
            bail!(
                "cannot write {}: it is {}",
                destination.display(),
                if earlier.is_file() {
                    "read-only"
                } else {
                    "not an ordinary file"
                }
            );
        }
        let draft = Self::beside(&destination)?;
        earlier
            .map(|earlier| draft.file.as_file().set_permissions(earlier.permissions()))
            .transpose()
            .with_context(|| draft.failed())?;
        Ok(draft)
    }

    /// A draft that will be [added](Self::add), and so pays no heed to what is at `destination`.
    pub fn beside(destination: &Path) -> Result<Self> {
        let folder = destination
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // Made as any new file is, not with a temporary file's private permissions.
        let create = |path: &Path| {
            fs::File::options()
                .read(true)
                .write(true)
                .create_new(true)
                .open(path)
        };
        let file = tempfile::Builder::new()
            .prefix(".conewatch-")
            .make_in(folder, create);
        Ok(Self {
            file: file.with_context(|| format!("cannot write {}", destination.display()))?,
            destination: destination.into(),
        })
    }

    pub fn write(mut self, bytes: &[u8]) -> Result<Self> {
        self.file
            .as_file_mut()
            .write_all(bytes)
            .with_context(|| self.failed())?;
        Ok(self)
    }

    pub fn failed(&self) -> String {
        format!("cannot write {}", self.destination.display())
    }

    /// Puts it in place, over any earlier file.
    pub fn replace(self) -> Result<PathBuf> {
        let failed = self.failed();
        self.file.as_file().sync_all().context(failed.clone())?;
        self.file
            .persist(&self.destination)
            .map_err(|refusal| refusal.error)
            .context(failed)?;
        Ok(self.destination)
    }

    /// Puts it in place under the first free name: `clip.gif`, `clip-2.gif` and so on.
    pub fn add(self) -> Result<PathBuf> {
        let failed = self.failed();
        self.file.as_file().sync_all().context(failed.clone())?;
        let mut file = self.file;
        for path in numbered(&self.destination) {
            match file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(refusal) if refusal.error.kind() == std::io::ErrorKind::AlreadyExists => {
                    file = refusal.file
                }
                Err(refusal) => return Err(refusal.error).context(failed),
            }
        }
        bail!("{failed}: every numbered name is taken")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::files::save;

    #[test]
    fn an_abandoned_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.toml");
        save(&path, b"old").unwrap();
        drop(Draft::new(&path).unwrap().write(b"half of the n").unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn adding_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let add = |bytes| {
            Draft::new(&folder.path().join("clip.gif"))
                .unwrap()
                .write(bytes)
                .unwrap()
                .add()
                .unwrap()
        };
        let (first, second) = (add(b"1"), add(b"2"));
        assert!(second.ends_with("clip-2.gif"));
        assert_eq!(
            (fs::read(first).unwrap(), fs::read(second).unwrap()),
            (b"1".to_vec(), b"2".to_vec())
        );
    }
}
