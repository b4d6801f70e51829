//! Pictures of plans, traced into walls.
//!
//! 1. `decode` gives grey pixels, the right way up.
//! 2. `ink` evens out the light, and tells ink from paper.
//! 3. `strokes` keeps the thick ink, and `lettering` finds what of that is only words.
//!    A `robot_map` has a rule of its own in place of these two steps.
//! 4. `contour` walks round what is left, and `straighten` turns those pixels into a few sides.
//! 5. `pieces` cuts each outline into rects, or into polygons with no holes.

mod blob;
mod contour;
mod decode;
mod ink;
mod lettering;
mod pgm;
mod pieces;
mod preview;
mod raster;
mod robot_map;
mod straighten;
mod strokes;
mod trace;

pub use decode::{MOST_MEGABYTES, Picture};
pub use trace::{bare_floor, convert};
