//! Sound in a browser, where it is made a little ahead, between frames.

use super::source::{AudioSource, Stereo};
use crate::platform::browser;

pub struct AudioOutput {
    source: Box<dyn AudioSource>,
}

impl AudioOutput {
    pub fn open(source: impl AudioSource) -> Self {
        Self {
            source: Box::new(source),
        }
    }

    /// Call it every frame.
    pub fn top_up(&mut self) {
        let mut samples = vec![Stereo::default(); browser::samples_wanted()];
        if !samples.is_empty() {
            self.source.fill(&mut samples);
            browser::play(&samples);
        }
    }
}
