//! Replay format 2, which takes new kinds of things with no new format.
//!
//! A file is checked and compressed [`blocks`]. A step in a block is a list of records, each with a
//! kind ([`step`]) and then [`fields`], each with a tag and a length. A reader skips the blocks,
//! records and fields that it does not know, and has a default for a field that is missing.
//!
//! | To store a new | Do this |
//! |---|---|
//! | Look, mood, effect kind, ink or the like | Nothing: its number is declared with it |
//! | Field | Give it an unused tag in its `impl Record`, and a default |
//! | Note, command, control or shape | Give it an unused number in its `impl Record` |
//! | List in the frame | Write an `impl Record`, and give it an unused kind in [`step`] |
//!
//! Never change what a number means, or use again one that has been retired.

mod blocks;
mod commands;
mod delta_codec;
mod fields;
mod header;
mod hud;
mod input;
mod notes;
mod offer;
mod panel;
mod reader;
mod shapes;
mod step;
mod things;
mod values;
mod varints;
mod writer;

pub(super) use blocks::FORMAT;
pub(super) use reader::open;
pub use writer::ReplayWriter;

#[cfg(test)]
mod tests;
