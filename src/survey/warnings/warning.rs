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
        Self {
            at,
            text: format!("{subject} at {} {problem}", place_text(at)),
        }
    }
}

/// "(x, y)"
pub fn place_text(at: DVec2) -> String {
    format!("({}, {})", short(at.x, 2), short(at.y, 2))
}
