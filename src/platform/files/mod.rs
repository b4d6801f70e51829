//! Reading and writing files so that nothing is lost.

mod draft;
mod folders;
mod identity;
mod leftovers;
mod links;
mod lock;
mod names;
mod reading;
mod writing;

pub use draft::Draft;
pub use folders::{config_folder, create_folder, is_folder, output_folder};
pub use identity::ensure_separate_outputs;
pub use links::{link_to, linked_from};
pub use lock::Lock;
pub use names::{checksum, numbered, slug};
pub use reading::{Stamp, absolute, exists, is_file, open, read, read_start, stamp};
pub use writing::{ensure_distinct, remove, save, set_aside};
