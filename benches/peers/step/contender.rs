//! What the step workloads ask of a collision or physics library.

use super::arena::Arena;
use anyhow::Result;
use conewatch::geometry::DVec2;

pub const STEP_SECONDS: f64 = 1.0 / 60.0;

pub struct BallState {
    pub center: DVec2,
    pub velocity: DVec2,
}

pub trait Contender: Sized {
    const NAME: &str;

    fn new(arena: &Arena) -> Result<Self>;

    /// Advances by [`STEP_SECONDS`]. Only this is timed.
    fn step(&mut self) -> Result<()>;

    /// The balls, in the arena's order.
    fn balls(&mut self) -> Result<Vec<BallState>>;
}
