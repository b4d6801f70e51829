//! Reading a file, and asking about one.

use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Reads a whole file, but refuses one over `most_megabytes` without taking it all in. `what` is
/// the kind of file, for the error.
pub fn read(path: &Path, what: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let most_bytes = most_megabytes << 20;
    let file = File::open(path).with_context(|| cannot_read(path))?;
    // A pipe claims no length, so the limit is checked again after reading.
    let claimed_length = file.metadata().map_or(0, |metadata| metadata.len());
    if claimed_length <= most_bytes {
        let mut bytes = Vec::new();
        file.take(most_bytes + 1)
            .read_to_end(&mut bytes)
            .with_context(|| cannot_read(path))?;
        if bytes.len() as u64 <= most_bytes {
            return Ok(bytes);
        }
    }
    let path = path.display();
    bail!("{path} is over the limit of {most_megabytes} MB for a {what}")
}

/// Opens a file to be read a piece at a time.
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    File::open(path).with_context(|| cannot_read(path))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// The first bytes of an ordinary file. Anything else, such as a pipe, is left unread.
pub fn read_start(path: &Path, most_bytes: u64) -> Option<Vec<u8>> {
    if !path.is_file() {
        return None;
    }
    let file = File::open(path).ok()?;
    let mut start = Vec::new();
    file.take(most_bytes).read_to_end(&mut start).ok()?;
    Some(start)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether it is an ordinary file: not a folder, nor a pipe that might never end.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// The same path, no longer relative to the current folder.
pub fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(path)?)
}

/// A file's time and length, which tell cheaply that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Stamp {
    pub fn is_newer_than(self, other: Self) -> bool {
        self.modified > other.modified
    }
}

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some(Stamp {
        modified: metadata.modified().ok()?,
        length: metadata.len(),
    })
}
