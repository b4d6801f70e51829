//! x
pub mod collision;
pub mod geometry;
