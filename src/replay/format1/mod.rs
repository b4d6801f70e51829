//! The reader of format 1, which release 0.1 wrote. **It is frozen**: its numbers and the order of
//! its reads are the format, so it shares no code with later ones. When a frame gains a field, give
//! it here the value that shows these files as they were.

mod blocks;
mod delta_decoder;
mod frame;
mod hud;
mod input;
mod notes;
mod reader;
mod shapes;
mod standing;
mod things;
mod words;

pub(super) use reader::{FORMAT, open};

#[cfg(test)]
mod tests;
