//! The public library, tested as its users see it.

mod pass;
mod shapes;
mod sight;
mod solids;
mod strategies;
mod sweeps;
