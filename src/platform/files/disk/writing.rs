//! Saving, moving and removing whole files.

use super::draft::Draft;
use crate::platform::files::names::numbered;
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

/// Writes a whole file atomically.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path)?.write(bytes)?.replace()?;
    Ok(())
}

/// Removes a file, if it is there and can be removed.
pub fn remove(path: &Path) {
    let _ = fs::remove_file(path);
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
    if let Ok(real_input) = fs::canonicalize(input)
        && let Ok(real_output) = fs::canonicalize(output)
        && real_input == real_output
    {
        bail!("{} is the input; write to another file", output.display());
    }
    Ok(())
}
