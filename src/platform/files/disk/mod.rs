//! Files on a disk.

mod draft;
mod folders;
mod identity;
mod leftovers;
mod lock;
mod reading;
mod writing;

pub use draft::Draft;
pub use folders::{config_folder, create_folder, is_folder, level_folder, output_folder, saved_as};
pub use identity::ensure_separate_outputs;
pub use lock::Lock;
pub use reading::{Stamp, absolute, exists, is_file, open, read, read_start, stamp};
pub use writing::{ensure_distinct, remove, save, set_aside};
