//! Files in a browser. What is written to the output folder is downloaded, and anything else is
//! kept in local storage.

mod draft;
mod folders;
mod lock;
mod reading;
mod storage;
mod writing;

pub use draft::Draft;
pub use folders::{config_folder, create_folder, level_folder, output_folder, saved_as};
pub use lock::Lock;
pub use reading::{Stamp, absolute, exists, is_file, read, read_start, stamp};
pub use writing::{keep_level, receive, remove, save, set_aside};
