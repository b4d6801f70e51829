//! The public library, tested as its users see it.

mod body_set;
mod overlaps;
mod queries;
mod shapes;
mod sight;
mod solids;
mod step;
mod strategies;
mod sweeps;
