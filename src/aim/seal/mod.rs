//! Setting cameras so that the thief has no route.
//!
//! The thief's own routes are the things to cover. `solver` asks the `thief` for one, sets the
//! cameras to see every route so far, and asks again, until there is none.
//!
//! `stances` lists what each camera may do besides turning, and `sight` finds the facings from which
//! a stance sees a route. `setting` is a weighted local search among those.

mod setting;
mod sight;
mod solver;
mod stances;
mod thief;

pub use solver::{seal, seal_for_hint};

#[cfg(test)]
mod tests;
