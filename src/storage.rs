//! Reading and writing files so that nothing is lost.

use anyhow::{Context, Result, bail};
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Reads a whole file, but refuses one over `most_megabytes` without taking it all in.
pub fn read(path: &Path, what: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let failed = || format!("cannot read {}", path.display());
    let (file, most) = (fs::File::open(path).with_context(failed)?, most_megabytes << 20);
    let mut bytes = Vec::new();
    let too_large = file.metadata().is_ok_and(|about| about.len() > most)
        || file.take(most + 1).read_to_end(&mut bytes).with_context(failed)? as u64 > most;
    if too_large {
        bail!("{} is over the limit of {most_megabytes} MB for a {what}", path.display());
    }
    Ok(bytes)
}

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
        if let Some(earlier) =
            earlier.as_ref().filter(|earlier| !earlier.is_file() || earlier.permissions().readonly())
        {
            bail!(
                "cannot write {}: it is {}",
                destination.display(),
                if earlier.is_file() { "read-only" } else { "not an ordinary file" }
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
        let folder =
            destination.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any new file is, not with a temporary file's private permissions.
        let create = |path: &Path| fs::File::options().read(true).write(true).create_new(true).open(path);
        let file = tempfile::Builder::new().prefix(".conewatch-").make_in(folder, create);
        Ok(Self {
            file: file.with_context(|| format!("cannot write {}", destination.display()))?,
            destination: destination.into(),
        })
    }

    pub fn write(mut self, bytes: &[u8]) -> Result<Self> {
        self.file.as_file_mut().write_all(bytes).with_context(|| self.failed())?;
        Ok(self)
    }

    pub fn failed(&self) -> String {
        format!("cannot write {}", self.destination.display())
    }

    /// Puts it in place, over any earlier file.
    pub fn replace(self) -> Result<PathBuf> {
        let failed = self.failed();
        self.file.as_file().sync_all().context(failed.clone())?;
        self.file.persist(&self.destination).map_err(|refusal| refusal.error).context(failed)?;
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

/// `path`, then the same with `-2`, `-3` and so on before its extension.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    std::iter::once(path.to_owned()).chain((2..100_000).map(move |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    }))
}

/// Writes a whole file atomically.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path)?.write(bytes)?.replace().map(drop)
}

/// Renames a damaged file to a free name beside it, and returns that.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = numbered(&path.with_extension("damaged"))
        .find(|aside| !aside.exists())
        .context("every numbered name is taken")?;
    fs::rename(path, &aside)
        .with_context(|| format!("{} is damaged, and cannot be set aside", path.display()))?;
    Ok(aside)
}

/// Refuses to write a command's output over its input.
pub fn ensure_distinct(input: &Path, output: &Path) -> Result<()> {
    let same = fs::canonicalize(input)
        .is_ok_and(|input| fs::canonicalize(output).is_ok_and(|output| input == output));
    if same { bail!("{} is the input; write to another file", output.display()) } else { Ok(()) }
}

/// CRC-32, which is the same in every release.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// Where the window puts new files: the current folder or, if that cannot be written, the home one.
pub fn output_folder() -> PathBuf {
    let here = std::env::current_dir().ok().filter(|here| tempfile::tempfile_in(here).is_ok());
    here.or_else(std::env::home_dir).unwrap_or_default()
}

/// A file name made of a user's text: letters and digits of any script, joined by hyphens.
pub fn slug(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String = words.join("-").to_lowercase().chars().take(40).collect();
    if slug.is_empty() { "untitled".to_owned() } else { slug }
}

/// Where settings, bests and recovered work are kept.
pub fn config_folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("CONEWATCH_CONFIG_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "conewatch")?.config_dir().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let add =
            |bytes| Draft::new(&folder.path().join("clip.gif")).unwrap().write(bytes).unwrap().add().unwrap();
        let (first, second) = (add(b"1"), add(b"2"));
        assert!(second.ends_with("clip-2.gif"));
        assert_eq!((fs::read(first).unwrap(), fs::read(second).unwrap()), (b"1".to_vec(), b"2".to_vec()));
    }

    #[test]
    fn a_name_cannot_leave_its_folder() {
        assert_eq!(slug("../../<b>R&D</b> Musée"), "b-r-d-b-musée");
    }
}
