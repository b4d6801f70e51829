//! For computers whose sound we cannot reach.

use super::source::AudioSource;

pub struct AudioOutput;

impl AudioOutput {
    pub fn open(_source: impl AudioSource) -> Self {
        Self
    }
}
