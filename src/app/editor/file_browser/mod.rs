//! Choosing a file to open, or a place to save.

mod choices;

#[cfg(target_family = "wasm")]
mod in_browser;
#[cfg(not(target_family = "wasm"))]
mod on_disk;

#[cfg(target_family = "wasm")]
pub use in_browser::FileBrowser;
#[cfg(not(target_family = "wasm"))]
pub use on_disk::FileBrowser;
