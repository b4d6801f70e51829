//! How much of the floor is seen.
//!
//! Each wall and each lit region becomes a polygon (`outline`). The floor is cut into thin
//! horizontal strips, and the polygons are crossed with the line along the middle of each (`strip`).
//! From one crossing to the next the same polygons cover the line, so that length, times the
//! strip's height, is added to the areas that they count toward (`tally`).

mod measure;
mod outline;
mod shortfall;
mod strip;
mod tally;
mod unseen;

pub use measure::{Coverage, Share};
pub use outline::wall_corners;
pub use shortfall::{falls_short, seen_text, shortfalls};
pub use unseen::{UnseenLine, is_unseen, unseen_lines};
