//! Keeping other copies of the program away from a file.

use std::fs::File;
use std::path::Path;

/// It is held until it is dropped or the process dies. It lives in a `.lock` file beside the file
/// that it guards.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for any other holder. `None` if locking cannot be done there.
    pub fn wait_for(guarded: &Path) -> Option<Self> {
        let file = create_lock_file(guarded)?;
        file.lock().ok()?;
        Some(Self { _file: file })
    }

    /// `None` if somebody else holds it, or locking cannot be done there.
    pub fn try_take(guarded: &Path) -> Option<Self> {
        let file = create_lock_file(guarded)?;
        file.try_lock().ok()?;
        Some(Self { _file: file })
    }
}

fn create_lock_file(guarded: &Path) -> Option<File> {
    File::create(guarded.with_extension("lock")).ok()
}
