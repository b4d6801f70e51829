//! With `CONEWATCH_LOG` set, the window says on standard error what it is doing.

use std::fmt::Arguments;
use std::io::Write;
use std::sync::LazyLock;

static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("CONEWATCH_LOG").is_some());

pub fn is_on() -> bool {
    *IS_ON
}

pub fn line(text: Arguments) {
    if is_on() {
        // If standard error is closed, there is nobody to tell.
        let _ = writeln!(std::io::stderr(), "{text}");
    }
}
