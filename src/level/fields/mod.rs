//! A field is described once, and that drives reading, writing, warnings and the editor's panel.

pub mod choice;
mod decor;
pub mod field;
pub mod limits;
pub mod reader;
pub mod schema;
pub mod sheet;
mod values;
