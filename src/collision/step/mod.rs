//! Moving bodies through one step, an impact at a time, so that nothing tunnels.
//!
//! Each pair that could meet is swept, and its impact queued by time. The soonest is resolved, and
//! the bodies that it turned are swept again along their new paths. Each body keeps its own clock,
//! so an impact touches only the two bodies in it.

mod bodies;
mod overruns;
mod progress;
mod push_apart;
mod queue;
mod response;
mod solver;
mod strike;

pub(super) use bodies::StepBodies;
pub(super) use progress::POINT_RADIUS;
pub(super) use solver::Solver;
pub use strike::Strike;
