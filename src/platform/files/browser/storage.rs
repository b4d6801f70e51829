//! Where a file's bytes are: in local storage, or in memory for this visit.

use crate::platform::browser;
use crate::platform::files::names::name_of;
use anyhow::{Result, anyhow};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Other pages of a host share its storage. The number is that of an item's format: the time at
/// which it was written, a space, and the file.
const KEY_PREFIX: &str = "conewatch-1:";

pub struct File {
    /// In milliseconds since 1970.
    pub written: u64,
    pub bytes: Vec<u8>,
}

thread_local! {
    static FOR_THIS_VISIT: RefCell<BTreeMap<PathBuf, File>> = RefCell::default();
}

fn key_of(path: &Path) -> String {
    format!("{KEY_PREFIX}{}", path.display())
}

fn now() -> u64 {
    (browser::seconds_since_1970() * 1000.0) as u64
}

/// Gives the file to `look`, if there is one.
pub fn inspect<T>(path: &Path, look: impl Fn(&File) -> T) -> Option<T> {
    let in_memory = FOR_THIS_VISIT.with_borrow(|files| files.get(path).map(&look));
    in_memory.or_else(|| stored(path).as_ref().map(&look))
}

fn stored(path: &Path) -> Option<File> {
    let item = browser::stored(&key_of(path))?;
    let space = item.iter().position(|byte| *byte == b' ')?;
    Some(File {
        written: str::from_utf8(&item[..space]).ok()?.parse().ok()?,
        bytes: item[space + 1..].to_vec(),
    })
}

/// For later visits too.
pub fn keep(path: &Path, bytes: &[u8]) -> Result<()> {
    let item = [format!("{} ", now()).as_bytes(), bytes].concat();
    browser::store(&key_of(path), &item).map_err(|reason| {
        let name = name_of(path);
        anyhow!("this browser will not keep {name}: {reason}")
    })?;
    FOR_THIS_VISIT.with_borrow_mut(|files| files.remove(path));
    Ok(())
}

pub fn hold_for_this_visit(path: &Path, bytes: Vec<u8>) {
    let file = File {
        written: now(),
        bytes,
    };
    FOR_THIS_VISIT.with_borrow_mut(|files| files.insert(path.to_owned(), file));
}

pub fn remove(path: &Path) {
    browser::forget(&key_of(path));
    FOR_THIS_VISIT.with_borrow_mut(|files| files.remove(path));
}
