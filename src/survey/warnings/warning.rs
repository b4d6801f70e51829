//! One warning, and how it is worded.

use crate::geometry::{DVec2, short};

/// More would only bury the other kinds.
pub const MOST_OF_A_KIND: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub at: DVec2,
    pub text: String,
}

impl Warning {
    /// It reads "`subject` at (x, y) `problem`".
    pub(super) fn new(subject: &str, at: DVec2, problem: &str) -> Self {
        let x = short(at.x, 2);
        let y = short(at.y, 2);
        Self {
            at,
            text: format!("{subject} at ({x}, {y}) {problem}"),
        }
    }
}
