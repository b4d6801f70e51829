//! Reading and writing files so that nothing is lost: on a disk, or in a browser.

mod links;
mod names;

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;
pub use links::{link_to, linked_from};
pub use names::{checksum, name_of, numbered, slug};
