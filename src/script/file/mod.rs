//! A script's file. `docs/scripts.md` describes it.

mod cues;
mod read;
mod values;
mod write;

use super::shot::{Presentation, Shot};
use crate::level::Problem;

pub use cues::MOST_LETTERS;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    /// One after another. There is at least one.
    pub shots: Vec<Shot>,
    pub presentation: Presentation,
    pub warnings: Vec<Problem>,
}
