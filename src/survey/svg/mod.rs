//! The plan of a level, to hand to whoever mounts its cameras. It is A4, and reads in black and white.

mod cameras;
mod contents;
mod layout;
mod legend;
mod measures;
mod room;
mod sheet;
mod tables;
mod text;

pub use layout::plan;
