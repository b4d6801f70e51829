//! Saving, moving and removing whole files.

use super::folders::{level_folder, opened_folder, output_folder};
use super::storage;
use crate::platform::browser;
use crate::platform::files::names::{name_of, numbered};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// Of a level that has only been opened. A browser has room for about 5 MB.
const MOST_BYTES_KEPT: usize = 256 << 10;

pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    if !path.starts_with(output_folder()) {
        return storage::keep(path, bytes);
    }
    browser::download(&name_of(path), bytes);
    Ok(())
}

pub fn remove(path: &Path) {
    storage::remove(path);
}

pub(super) fn first_free(wanted: &Path) -> Result<PathBuf> {
    numbered(wanted)
        .find(|path| storage::inspect(path, |_| ()).is_none())
        .context("every numbered name is taken")
}

/// Renames a damaged file to a free name beside it, and returns that.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = first_free(&path.with_extension("damaged"))?;
    let bytes = storage::inspect(path, |file| file.bytes.clone());
    storage::keep(&aside, &bytes.unwrap_or_default())?;
    remove(path);
    Ok(aside)
}

/// Takes in a file that the user has opened, for this visit. Returns where it can be read.
pub fn receive(name: &str, bytes: Vec<u8>) -> PathBuf {
    let path = opened_folder().join(Path::new(name).file_name().unwrap_or_default());
    storage::hold_for_this_visit(&path, bytes);
    path
}

/// Copies a level that was received to those that are kept, and returns where. It gets a number
/// rather than replace another. One that is large, or is refused, lasts only for this visit.
pub fn keep_level(received: &Path) -> PathBuf {
    let bytes = storage::inspect(received, |file| file.bytes.clone()).unwrap_or_default();
    let wanted = level_folder().join(received.file_name().unwrap_or_default());
    let wanted = wanted.with_extension("toml");
    let is_another = |path: &PathBuf| storage::inspect(path, |file| file.bytes != bytes);
    let own = numbered(&wanted).find(|path| is_another(path) != Some(true));
    let Some(path) = own else {
        return received.to_owned();
    };
    if bytes.len() > MOST_BYTES_KEPT || storage::keep(&path, &bytes).is_err() {
        storage::hold_for_this_visit(&path, bytes);
    }
    path
}
