//! Reading and writing files so that nothing is lost.

mod draft;
mod names;

pub use draft::Draft;
pub use names::{config_folder, numbered, output_folder, slug};

use anyhow::{Context, Result, bail};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Reads a whole file, but refuses one over `most_megabytes` without taking it all in.
pub fn read(path: &Path, what: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let failed = || format!("cannot read {}", path.display());
    let (file, most) = (
        fs::File::open(path).with_context(failed)?,
        most_megabytes << 20,
    );
    let mut bytes = Vec::new();
    let too_large = file.metadata().is_ok_and(|about| about.len() > most)
        || file
            .take(most + 1)
            .read_to_end(&mut bytes)
            .with_context(failed)? as u64
            > most;
    if too_large {
        bail!(
            "{} is over the limit of {most_megabytes} MB for a {what}",
            path.display()
        );
    }
    Ok(bytes)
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
    if same {
        bail!("{} is the input; write to another file", output.display())
    } else {
        Ok(())
    }
}

/// CRC-32, which is the same in every release.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
