//! The seeded random numbers that the workloads are made from.

use conewatch::geometry::{Angle, DVec2};
use rand::{RngExt, SeedableRng};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A generator that gives the same numbers in every round and every run.
pub fn seeded() -> Rng {
    Rng::seed_from_u64(9)
}

/// A point in the square from the origin to `(side, side)`.
pub fn point_in_square(rng: &mut Rng, side: f64) -> DVec2 {
    DVec2::new(rng.random(), rng.random()) * side
}

pub fn angle(rng: &mut Rng) -> Angle {
    Angle::from_degrees(rng.random_range(0.0..360.0))
}

/// A vector of length 1.
pub fn direction(rng: &mut Rng) -> DVec2 {
    angle(rng).direction()
}

/// A point with a standard normal distribution on each axis, by the Box-Muller transform.
pub fn gaussian(rng: &mut Rng) -> DVec2 {
    let direction = direction(rng);
    let uniform = 1.0 - rng.random::<f64>();
    direction * (-2.0 * uniform.ln()).sqrt()
}
