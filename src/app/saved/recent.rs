//! The level files that have been opened, saved or pasted.

use super::store::Store;
use crate::level::{MOST_MEGABYTES, Source};
use crate::platform::files::{self, Draft};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 100;

/// It is read from its file for each use, so that two copies of the game share it.
pub struct RecentLevels {
    store: Store,
    pasted_folder: Option<PathBuf>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Listed {
    /// Absolute, and the latest first.
    files: Vec<PathBuf>,
}

impl RecentLevels {
    pub fn new(config_folder: Option<&Path>) -> Self {
        Self {
            store: Store::new(config_folder, "recent.toml"),
            pasted_folder: config_folder.map(|folder| folder.join("levels")),
        }
    }

    /// The latest first. Some may have gone.
    pub fn files(&mut self) -> Result<Vec<PathBuf>> {
        let listed: Listed = self.store.load()?;
        Ok(listed.files)
    }

    pub fn remember(&mut self, file: &Path) -> Result<()> {
        let file = files::absolute(file)?;
        // TOML can hold only Unicode.
        if file.to_str().is_none() {
            return Ok(());
        }
        self.change(|files| {
            files.retain(|other| *other != file);
            files.insert(0, file);
            files.truncate(MOST_FILES);
        })
    }

    /// The file itself stays.
    pub fn forget(&mut self, file: &Path) -> Result<()> {
        self.change(|files| files.retain(|other| other != file))
    }

    /// Gives a pasted level a file, or finds the one that it has.
    pub fn keep_pasted(&mut self, text: &str) -> Result<PathBuf> {
        let folder = self.pasted_folder.as_ref();
        let folder = folder.context("there is no config folder to keep the level in")?;
        files::create_folder(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let name = files::slug(&Source::parse(text.as_bytes())?.level.name);
        let wanted = folder.join(name).with_extension("toml");
        for kept in files::numbered(&wanted).take_while(|path| files::exists(path)) {
            let bytes = files::read_start(&kept, MOST_MEGABYTES << 20);
            if bytes.is_some_and(|bytes| bytes == text.as_bytes()) {
                return Ok(kept);
            }
        }
        Draft::beside(&wanted)?.write(text.as_bytes())?.add()
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<PathBuf>)) -> Result<()> {
        let _lock = self.store.lock();
        let mut files = self.files()?;
        change(&mut files);
        self.store.save(&Listed { files })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_stored_sample_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let sample = include_str!("../../../tests/formats/recent-1.toml");
        fs::write(folder.path().join("recent.toml"), sample).unwrap();
        let files = RecentLevels::new(Some(folder.path())).files().unwrap();
        let expected = ["/home/you/levels/museum.toml", "/home/you/levels/shop.toml"];
        assert_eq!(files, expected.map(PathBuf::from));
    }

    #[test]
    fn two_copies_share_one_list_with_the_latest_first() {
        let folder = tempfile::tempdir().unwrap();
        let [a, b, c] = ["a", "b", "c"].map(|name| folder.path().join(name));
        let mut first = RecentLevels::new(Some(folder.path()));
        let mut second = RecentLevels::new(Some(folder.path()));
        first.remember(&a).unwrap();
        second.remember(&b).unwrap();
        first.remember(&c).unwrap();
        second.remember(&a).unwrap();
        first.forget(&c).unwrap();
        assert_eq!(second.files().unwrap(), [a, b]);
    }

    #[test]
    fn a_pasted_level_is_kept_once_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut recent = RecentLevels::new(Some(folder.path()));
        let level = "format = 1\nname = \"../Up\"\nsize = [9, 9]\nstart = [1, 1]\nexit = [8, 8]\n";
        let file = recent.keep_pasted(level).unwrap();
        assert_eq!(file, folder.path().join("levels/up.toml"));
        assert_eq!(recent.keep_pasted(level).unwrap(), file);
        assert_ne!(
            recent.keep_pasted(&format!("{level}# mine\n")).unwrap(),
            file
        );
        assert_eq!(fs::read_to_string(file).unwrap(), level);
    }
}
