//! Keeping other parts of the program away from a file. Another tab is not kept away.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

thread_local! {
    static LOCKED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

/// It is held until it is dropped.
pub struct Lock {
    guarded: PathBuf,
}

impl Lock {
    /// With one thread, there is no use in waiting.
    pub fn wait_for(guarded: &Path) -> Option<Self> {
        Self::try_take(guarded)
    }

    pub fn try_take(guarded: &Path) -> Option<Self> {
        let guarded = guarded.to_owned();
        let was_free = LOCKED.with_borrow_mut(|locked| locked.insert(guarded.clone()));
        was_free.then(|| Self { guarded })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        LOCKED.with_borrow_mut(|locked| locked.remove(&self.guarded));
    }
}
