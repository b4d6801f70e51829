//! Whole surveys of small levels.

mod coverage;
mod levels;
mod line_walls;
mod plan;
mod route;
mod slices;
mod typed_geometry;
mod warnings;
