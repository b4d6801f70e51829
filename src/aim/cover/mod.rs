//! Turning, sliding and adding cameras so that they see the most.
//!
//! `problem` lists the sites at which each camera may stand, and `goals` what is to be seen.
//! `solver` then runs a few rounds of these steps, and keeps the best by the measure of `check`:
//!
//! 1. `samples` scatters points over the floor, and `board` keeps what every facing at every site
//!    would add to those that are seen.
//! 2. `anneal` moves one camera at a time about that board, raising the weight of the samples that a
//!    room still lacks.
//! 3. `polish` turns and slides each camera freely, by the true areas that `light` measures.
//!
//! `fewest` runs such rounds with ever fewer cameras.

mod anneal;
mod board;
mod fewest;
mod goals;
mod light;
mod polish;
mod problem;
mod run;
mod samples;
mod solver;
mod task;

pub use run::aim;
pub use task::{Aimed, Extra, Task};

#[cfg(test)]
mod tests;
