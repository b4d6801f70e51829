//! The terminal that the program was started from, if there is one.

use super::System;
use std::io::{self, ErrorKind, Write};

/// Windows' `ERROR_PIPE_NOT_CONNECTED`, which Rust does not count as a broken pipe.
const PIPE_NOT_CONNECTED: i32 = 233;

/// Call it first. A Windows program that opens no console is not given its parent's unless it asks.
pub fn attach() {
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// The same for why the program ends. Somebody who double-clicked it on Windows gets a box.
pub fn report_failure(line: &str) {
    warn(line);
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        use winsafe::prelude::Handle;
        let _ = winsafe::HWND::NULL.MessageBox(line, "conewatch", winsafe::co::MB::ICONERROR);
    }
}

/// Whether the reader of a pipe has gone.
pub fn is_closed_pipe(error: &io::Error, system: System) -> bool {
    let is_not_connected = error.raw_os_error() == Some(PIPE_NOT_CONNECTED);
    error.kind() == ErrorKind::BrokenPipe || (system == System::Windows && is_not_connected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_has_a_second_way_to_say_that_a_pipe_is_closed() {
        let error = io::Error::from_raw_os_error(233);
        assert!(is_closed_pipe(&error, System::Windows));
        assert!(!is_closed_pipe(&error, System::Linux));
        assert!(is_closed_pipe(&ErrorKind::BrokenPipe.into(), System::MacOs));
    }
}
