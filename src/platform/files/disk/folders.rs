//! Where files go.

use directories::ProjectDirs;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Where the window puts its exports: the current folder or, if that cannot be written, the home one.
pub fn output_folder() -> PathBuf {
    if let Ok(current) = env::current_dir()
        && tempfile::tempfile_in(&current).is_ok()
    {
        return current;
    }
    env::home_dir().unwrap_or_default()
}

/// Where the editor puts a new level.
pub fn level_folder() -> PathBuf {
    output_folder()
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

/// What to tell the user of a file that has been saved.
pub fn saved_as(path: &Path) -> String {
    path.display().to_string()
}
