//! Whether two shapes hit. Each pair is written once, and serves for either order.
//!
//! A routine that asks whether two shapes meet returns a point that lies in both.

mod boundary_gap;
mod outline;
mod query;
mod rounded;
mod sector;
mod solid;

pub use query::{explain, hits};

pub(super) use query::meeting;
pub(crate) use rounded::Rounded;
