//! The latest frames of something that cannot be simulated again, such as the editor.

use super::footage::Footage;
use super::limits::MOST_HISTORY_BYTES;
use crate::frame::Frame;
use anyhow::Result;
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct FrameHistory {
    frames: VecDeque<Arc<Frame>>,
    /// How many frames came before the first that is kept.
    dropped: u32,
    bytes: usize,
}

impl FrameHistory {
    pub fn push(&mut self, frame: Frame) {
        self.bytes += rough_bytes(&frame);
        self.frames.push_back(Arc::new(frame));
        while self.bytes > MOST_HISTORY_BYTES
            && self.frames.len() > 1
            && let Some(oldest) = self.frames.pop_front()
        {
            self.bytes -= rough_bytes(&oldest);
            self.dropped += 1;
        }
    }
}

fn rough_bytes(frame: &Frame) -> usize {
    const PER_ITEM: usize = 160;
    // Frames share their shading unless it is changing, so this is the worst case.
    const SHADING: usize = 50_000;
    let items = frame.things.len() + frame.cones.len() + frame.handles.len();
    items * PER_ITEM + SHADING
}

impl Footage for FrameHistory {
    fn steps(&self) -> RangeInclusive<u32> {
        let last_index = self.frames.len().saturating_sub(1);
        self.dropped..=self.dropped + last_index as u32
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        let index = step.saturating_sub(self.dropped) as usize;
        match self.frames.get(index) {
            Some(frame) => Ok(Frame::clone(frame)),
            None => Ok(Frame::default()),
        }
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(self.clone())
    }
}
