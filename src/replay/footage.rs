//! What the timeline and the exporters know of anything that can be shown again.

use crate::frame::Frame;
use crate::platform::Progress;
use crate::platform::files::Draft;
use anyhow::{Result, bail};
use std::ops::RangeInclusive;
use std::pin::Pin;

/// Frames that can be shown again: a run, a replay, a demo or the editor's recent past.
///
/// They are numbered by step, 60 to a second. An edit made while paused takes no game time, but it
/// is a step, so that a drag is seen as a drag.
pub trait Footage: Send + Sync {
    fn steps(&self) -> RangeInclusive<u32>;

    /// Any step in range. The one after the last asked for is the quickest.
    fn frame(&mut self, step: u32) -> Result<Frame>;

    /// Steps at which a hit or a sighting began.
    fn hit_steps(&self) -> &[u32] {
        &[]
    }

    /// A job that writes it, up to step `last`, as a replay.
    fn saver(&self, _last: u32) -> Result<ExportJob> {
        bail!("this is not a run, so it cannot be saved as one; export a clip of it instead")
    }

    /// A copy that another thread can play.
    fn copy(&self) -> Box<dyn Footage>;
}

/// Starts long work that fills a draft, reporting how much is done.
pub type ExportJob = Box<dyn FnOnce(Draft, Progress) -> Export + Send>;

type Export = Pin<Box<dyn Future<Output = Result<Draft>> + Send>>;
