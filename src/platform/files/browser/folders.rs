//! Where files go. A folder is only the start of its files' names.

use crate::platform::files::names::name_of;
use std::io;
use std::path::{Path, PathBuf};

pub fn output_folder() -> PathBuf {
    PathBuf::from("Downloads")
}

/// For the files that the user opens.
pub fn opened_folder() -> PathBuf {
    PathBuf::from("opened")
}

pub fn level_folder() -> PathBuf {
    PathBuf::from("browser/levels")
}

pub fn config_folder() -> Option<PathBuf> {
    Some(PathBuf::from("browser"))
}

pub fn create_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// What to tell the user of a file that has been saved.
pub fn saved_as(path: &Path) -> String {
    let name = name_of(path);
    if path.starts_with(output_folder()) {
        return format!("{name}, as a download");
    }
    format!("{name} in this browser")
}
