//! When a moving shape first meets another.
//!
//! `query` holds the public functions, and `dispatch` picks the file for each pair of shapes. In
//! those files the first shape moves, the second stands still, and they do not yet overlap.

mod boundary;
mod corner;
mod disc;
mod dispatch;
mod impact;
mod motion;
mod point;
mod polygon;
mod query;
mod rect;
mod segment;

pub use impact::Impact;
pub use query::{Unsweepable, explain_sweep, sweep};
