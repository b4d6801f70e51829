//! With `CONEWATCH_LOG` set, the window says on standard error what it is doing. With `?log` in its
//! address, the web page says so on the console.

#[cfg(target_family = "wasm")]
use super::browser::{is_logging, log};
#[cfg(not(target_family = "wasm"))]
use super::terminal::warn as log;
use std::fmt::Arguments;
use std::sync::LazyLock;

static IS_ON: LazyLock<bool> = LazyLock::new(is_logging);

pub fn is_on() -> bool {
    *IS_ON
}

pub fn line(text: Arguments) {
    if is_on() {
        log(&text.to_string());
    }
}

#[cfg(not(target_family = "wasm"))]
fn is_logging() -> bool {
    std::env::var_os("CONEWATCH_LOG").is_some()
}
