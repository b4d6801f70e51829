//! Levels made from Tiled maps, and from pictures of plans.
//!
//! `tiled` and `picture` each give a floor with walls on it. `open_floor` finds places for a start
//! and an exit if there are none, and `request` writes the level's text.

mod open_floor;
mod picture;
mod request;
mod shapes;
mod tiled;
mod unfinished;

pub use picture::Picture;
#[cfg(feature = "bench")]
pub use request::import_bytes;
pub use request::{Imported, InputKind, Request, Tracing, import};
pub use tiled::NothingSolid;

#[cfg(test)]
mod tests;
