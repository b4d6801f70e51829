//! A browser, whose page mends its own reports, or a system that we do not know.

use super::devices::Devices;

pub struct Native;

impl Native {
    pub fn open() -> Self {
        Self
    }
}

impl Devices for Native {}

/// The page takes drops itself, with a limit on their size.
pub fn refuse_drops() {}

pub fn screen_pixels() -> Option<[u32; 2]> {
    None
}
