//! The bodies that a step works on.

use crate::collision::body::Body;
use crate::collision::broad::Index;
use crate::collision::space::Space;

/// Each body has a number. Those that may move come first, and the still ones follow.
pub(in crate::collision) struct StepBodies<'a> {
    pub space: Space,
    pub moving: &'a mut [Body],
    pub still: &'a [Body],
    pub still_index: Option<&'a Index>,
}

impl<'a> StepBodies<'a> {
    pub fn all_moving(space: Space, moving: &'a mut [Body]) -> Self {
        Self {
            space,
            moving,
            still: &[],
            still_index: None,
        }
    }

    #[inline]
    pub fn get(&self, number: usize) -> &Body {
        match self.moving.get(number) {
            Some(body) => body,
            None => &self.still[number - self.moving.len()],
        }
    }
}
