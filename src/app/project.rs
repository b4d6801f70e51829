//! A clip in the making, as plain data.

use crate::script::{Presentation, Reel};

#[derive(Clone)]
pub struct Project {
    pub reel: Reel,
    pub presentation: Presentation,
    /// Exports are named after it.
    pub name: String,
}
