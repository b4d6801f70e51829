//! Whole surveys of small levels.

mod coverage;
mod extremes;
mod gaps;
mod levels;
mod line_walls;
mod plan;
mod planted;
mod route;
mod rush;
mod slices;
mod typed_geometry;
mod warnings;
