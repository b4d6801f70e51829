//! A field is described once, and that drives reading, writing, warnings and the editor's panel.

pub mod choice;
pub mod field;
pub mod form;
pub mod limits;
pub mod reader;
pub mod record;
mod values;
