//! History, and the replay file.

mod demo;
mod file;
mod history;
mod limits;
mod schema;
mod session;
mod tape;
mod wire;

pub use demo::Demo;
pub use file::{Replay, ReplayWriter};
pub use session::Session;

use crate::frame::Frame;
use crate::platform::files::Draft;
use anyhow::Result;
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The version of the games' rules. Raise it whenever the same inputs would give other frames:
/// the pinned hashes in this module's tests say when.
pub const RULES: u32 = 1;

/// Long work that fills a draft, reporting how much is done.
pub type ExportJob = Box<
    dyn FnOnce(
            Draft,
            crate::platform::Progress,
        ) -> std::pin::Pin<Box<dyn Future<Output = Result<Draft>> + Send>>
        + Send,
>;

/// Frames that can be shown again: a run, a replay, a demo or the editor's recent past.
///
/// They are numbered by step, 60 to a second. An edit made while paused takes no game time, but it
/// is a step, so that a drag is seen as a drag.
pub trait Footage: Send {
    fn steps(&self) -> RangeInclusive<u32>;

    /// Any step in range. The one after the last asked for is the quickest.
    fn frame(&mut self, step: u32) -> Result<Frame>;

    /// Steps at which a hit or a sighting began.
    fn marks(&self) -> &[u32] {
        &[]
    }

    /// A copy that another thread can play.
    fn copy(&self) -> Box<dyn Footage>;
}

/// Whether something worth a mark on the timeline happens between two frames.
fn is_eventful(before: &Frame, frame: &Frame) -> bool {
    let sightings = |frame: &Frame| {
        frame
            .cones
            .iter()
            .map(|cone| cone.seen.len())
            .sum::<usize>()
    };
    sightings(frame) > sightings(before)
        || (frame.tick != before.tick && frame.hits.iter().any(|hit| hit.began == frame.tick))
}

/// The latest frames of something that cannot be simulated again, such as the editor.
#[derive(Clone, Default)]
pub struct FrameHistory {
    frames: VecDeque<(Arc<Frame>, usize)>,
    dropped: u32,
    weight: usize,
}

impl FrameHistory {
    pub fn push(&mut self, frame: Frame) {
        // Shading is shared between frames unless it is changing, so count it as if it were not.
        let weight = (frame.things.len() + frame.cones.len() + frame.handles.len()) * 160 + 50_000;
        self.frames.push_back((Arc::new(frame), weight));
        self.weight += weight;
        while self.weight > limits::MOST_HISTORY_BYTES && self.frames.len() > 1 {
            self.weight -= self.frames.pop_front().map_or(0, |(_, weight)| weight);
            self.dropped += 1;
        }
    }
}

impl Footage for FrameHistory {
    fn steps(&self) -> RangeInclusive<u32> {
        self.dropped..=self.dropped + (self.frames.len() as u32).saturating_sub(1)
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        Ok(self
            .frames
            .get(step.saturating_sub(self.dropped) as usize)
            .map(|(frame, _)| Frame::clone(frame))
            .unwrap_or_default())
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests;
