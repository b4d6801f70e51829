//! A field is described once, and that drives reading, writing, warnings and the editor's panel.

pub mod choice;
pub mod field;
pub mod limits;
mod names;
pub mod reader;
pub mod schema;
pub mod sheet;
mod values;
