//! What the program was started with.

use std::ffi::OsString;

/// The program's name, and then its arguments.
pub fn words() -> Vec<OsString> {
    std::env::args_os().collect()
}
