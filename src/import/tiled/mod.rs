//! Maps from the Tiled editor.
//!
//! `document` reads a file, in either syntax, as the structs of `model`. `layers` flattens the map's
//! groups, `cells` and `data` unpack its tiles, and `library` finds their tilesets. `figure` says what shape a
//! tile or an object has, and where. `convert` makes those walls, or hands them to `markers`.
//!
//! The `tiled` crate is not used: it reads no JSON, unpacks with no limit, and needs C for zstd.

mod cells;
mod convert;
mod data;
mod document;
mod figure;
mod layers;
mod library;
mod markers;
mod merge;
mod model;
mod properties;
mod skipped;
mod walls;
mod xml;

pub use convert::convert;
pub use layers::NothingSolid;
