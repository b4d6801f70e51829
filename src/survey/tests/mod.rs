//! Whole surveys of small levels.

mod coverage;
mod extremes;
mod gaps;
mod interim;
mod large;
mod levels;
mod line_walls;
mod loot;
mod plan;
mod planted;
mod planted_shadows;
mod rocks;
mod route;
mod rush;
mod shading;
mod shortcuts;
mod slices;
mod typed_geometry;
mod warnings;
