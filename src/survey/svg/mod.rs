//! A labelled plan of a level, in ink on white, fit to print.

mod contents;
mod room;
mod sheet;

pub use contents::plan;
