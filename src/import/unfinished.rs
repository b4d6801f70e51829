//! What has been made of a map or a picture so far.

use crate::geometry::DVec2;
use crate::level::{Level, Schema};

pub struct Unfinished {
    /// Its start and exit mean nothing yet.
    pub level: Level,
    pub start: Option<DVec2>,
    pub exit: Option<DVec2>,
    /// What was skipped or guessed, for whoever asked for the import.
    pub notes: Vec<String>,
}

impl Unfinished {
    pub fn empty(size: DVec2) -> Self {
        Self {
            level: Level {
                name: String::new(),
                size,
                ..Level::defaults()
            },
            start: None,
            exit: None,
            notes: Vec::new(),
        }
    }
}
