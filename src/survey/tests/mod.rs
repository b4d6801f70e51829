//! Whole surveys of small levels.

mod coverage;
mod gaps;
mod levels;
mod line_walls;
mod plan;
mod planted;
mod route;
mod slices;
mod typed_geometry;
mod warnings;
