//! What the web page hands to the program, and does for it. On a desktop nothing ever comes.

use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// What follows the `#` in the address, at the start or when it changes.
    Link(String),
    /// The names of files that were chosen or dropped. [`receive_file`] takes each in turn.
    Files(Vec<String>),
    /// Something to tell the user.
    Trouble(String),
    /// By the browser's own key, or because it refused.
    LeftFullScreen,
    /// What each key types on a US keyboard, and on this one.
    Layout(Vec<(char, char)>),
}

#[cfg(target_family = "wasm")]
pub use in_browser::*;
#[cfg(not(target_family = "wasm"))]
pub use on_desktop::*;

#[cfg(target_family = "wasm")]
mod in_browser {
    use super::Message;
    use crate::platform::{browser, files};
    use std::path::PathBuf;

    pub use browser::{show_link, warn_on_leaving};
    pub use files::keep_level;

    pub fn address() -> Option<String> {
        Some(browser::address())
    }

    pub fn next_message() -> Option<Message> {
        serde_json::from_str(&browser::next_message()?).ok()
    }

    /// Opens the browser's dialog, for files with these extensions. A [`Message`] answers.
    pub fn choose_files(extensions: &[&str]) {
        browser::choose_files(&format!(".{}", extensions.join(",.")));
    }

    /// Returns where it can be read.
    pub fn receive_file(name: &str) -> PathBuf {
        files::receive(name, browser::next_file())
    }
}

#[cfg(not(target_family = "wasm"))]
mod on_desktop {
    use super::Message;
    use std::path::{Path, PathBuf};

    pub fn keep_level(received: &Path) -> PathBuf {
        received.to_owned()
    }

    pub fn show_link(_fragment: &str) {}

    pub fn warn_on_leaving(_is_wanted: bool) {}

    pub fn address() -> Option<String> {
        None
    }

    pub fn next_message() -> Option<Message> {
        None
    }

    pub fn choose_files(_extensions: &[&str]) {}

    pub fn receive_file(name: &str) -> PathBuf {
        PathBuf::from(name)
    }
}
