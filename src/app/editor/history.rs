//! The editor's recent past, which can be rewound and exported.

use crate::app::playback::{PlaybackPosition, Request};
use crate::editor::Document;
use crate::frame::Frame;
use crate::replay::{Footage, FrameHistory};

#[derive(Default)]
pub struct RecentPast {
    frames: FrameHistory,
    /// The one on show.
    pub step: u32,
}

impl RecentPast {
    /// Adds a frame that lasts for so many steps, and goes to the end.
    pub fn push(&mut self, frame: &Frame, steps: u32) {
        for _ in 0..steps {
            self.frames.push(frame.clone());
        }
        self.step = *self.frames.steps().end();
    }

    pub fn frame(&mut self) -> Frame {
        self.frames.frame(self.step).unwrap_or_default()
    }

    pub fn carry_out(&mut self, request: Request) {
        let step = match request {
            Request::Seek(step) => step,
            Request::StepForward => self.step + 1,
            Request::Extra => return,
        };
        let steps = self.frames.steps();
        self.step = step.clamp(*steps.start(), *steps.end());
    }

    pub fn position<'a>(&'a self, document: &'a Document) -> PlaybackPosition<'a> {
        PlaybackPosition {
            footage: &self.frames,
            group: None,
            step: self.step,
            title: &document.editor.level().name,
        }
    }
}
