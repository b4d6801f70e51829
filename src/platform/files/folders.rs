//! Where files go, and what a folder holds.

use directories::ProjectDirs;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Where the window puts new files: the current folder or, if that cannot be written, the home one.
pub fn output_folder() -> PathBuf {
    if let Ok(current) = env::current_dir()
        && tempfile::tempfile_in(&current).is_ok()
    {
        return current;
    }
    env::home_dir().unwrap_or_default()
}

/// Where settings, bests and recovered work are kept.
pub fn config_folder() -> Option<PathBuf> {
    if let Some(chosen) = env::var_os("CONEWATCH_CONFIG_DIR")
        && !chosen.is_empty()
    {
        return Some(PathBuf::from(chosen));
    }
    let folders = ProjectDirs::from("", "", "conewatch")?;
    Some(folders.config_dir().to_owned())
}

/// Makes a folder and any that it is in, unless they exist.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub struct FolderEntry {
    pub name: String,
    pub is_folder: bool,
}

/// What is in a folder, in no order. Whatever cannot be read is left out.
pub fn list_folder(path: &Path) -> impl Iterator<Item = FolderEntry> + use<> {
    let readable = fs::read_dir(path).into_iter().flatten().flatten();
    readable.map(|entry| FolderEntry {
        name: entry.file_name().to_string_lossy().into_owned(),
        is_folder: entry.path().is_dir(),
    })
}
