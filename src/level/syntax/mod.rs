//! TOML in and out, with errors that name the line and edits that keep the comments. It knows
//! nothing of what a level holds.

pub mod batches;
pub mod patch;
pub mod problem;
pub mod skeleton;
pub mod table;
pub mod written;
