//! Random choices.

use crate::geometry::round_to;
use crate::scene::Rng;
use rand::RngExt;

/// There must be at least one option.
pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.random_range(0..options.len())]
}

/// To a tenth, as a person would type it.
pub fn tenths(rng: &mut Rng, low: f64, high: f64) -> f64 {
    round_to(low + (high - low) * rng.random::<f64>(), 10.0)
}

pub fn whole(rng: &mut Rng, low: f64, high: f64) -> f64 {
    tenths(rng, low, high).round()
}
