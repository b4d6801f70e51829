//! Reading a file, and asking about one.

use super::folders::opened_folder;
use super::storage::{self, File};
use crate::platform::files::names::name_of;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// A browser does not tell which folders files came from. So a map that names `../tiles/a.tsx`, or a
/// level that names its picture, gets the file of that name that was opened last.
fn inspect<T>(path: &Path, look: impl Fn(&File) -> T) -> Option<T> {
    let is_toml = path
        .extension()
        .is_some_and(|extension| extension == "toml");
    if is_toml && !path.starts_with(opened_folder()) {
        return storage::inspect(path, look);
    }
    storage::inspect(&opened_folder().join(path.file_name()?), look)
}

/// `what` is the kind of file, for the error.
pub fn read(path: &Path, what: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let name = name_of(path);
    let bytes = inspect(path, |file| file.bytes.clone())
        .with_context(|| format!("cannot read {name}: open it along with what names it"))?;
    ensure!(
        bytes.len() as u64 <= most_megabytes << 20,
        "{name} is over the limit of {most_megabytes} MB for a {what}"
    );
    Ok(bytes)
}

pub fn read_start(path: &Path, most_bytes: u64) -> Option<Vec<u8>> {
    inspect(path, |file| {
        let length = (file.bytes.len() as u64).min(most_bytes);
        file.bytes[..length as usize].to_vec()
    })
}

pub fn exists(path: &Path) -> bool {
    inspect(path, |_| ()).is_some()
}

pub fn is_file(path: &Path) -> bool {
    exists(path)
}

/// There is no current folder, so every path is whole.
pub fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(path.to_owned())
}

/// A file's time and length, which tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    written: u64,
    length: usize,
}

impl Stamp {
    pub fn is_newer_than(self, other: Self) -> bool {
        self.written > other.written
    }
}

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    inspect(path, |file| Stamp {
        written: file.written,
        length: file.bytes.len(),
    })
}
