//! Files that appear whole or not at all.

use super::writing::{first_free, save};
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A file being written in memory.
pub struct Draft {
    bytes: Vec<u8>,
    destination: PathBuf,
}

impl Draft {
    pub fn beside(destination: &Path) -> Result<Self> {
        Ok(Self {
            bytes: Vec::new(),
            destination: destination.to_owned(),
        })
    }

    pub fn scratch(&self) -> Result<Self> {
        Self::beside(&self.destination)
    }

    pub fn write(mut self, bytes: &[u8]) -> Result<Self> {
        self.bytes.extend_from_slice(bytes);
        Ok(self)
    }

    /// For filling it a piece at a time.
    pub fn writer(&mut self) -> &mut impl Write {
        &mut self.bytes
    }

    /// Only for [`Ffmpeg`](crate::platform::Ffmpeg), which refuses.
    pub fn temporary_path(&self) -> &Path {
        &self.destination
    }

    /// The words for any error in writing it.
    pub fn failed(&self) -> String {
        format!("cannot write {}", self.destination.display())
    }

    /// Puts it in place under the first free name. The browser numbers its downloads itself.
    pub fn add(self) -> Result<PathBuf> {
        let path = first_free(&self.destination)?;
        save(&path, &self.bytes)?;
        Ok(path)
    }
}
