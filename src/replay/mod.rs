//! History, and the replay file.

mod demo;
mod file;
mod footage;
mod format1;
mod format2;
mod frame_history;
mod history;
mod limits;
mod moments;
mod recording;
mod session;

pub use demo::Demo;
pub use file::Replay;
pub use footage::{ExportJob, Footage};
pub use format2::ReplayWriter;
pub use frame_history::FrameHistory;
pub use moments::{BestMoment, MomentKind, best_moment, mistake};
pub use recording::{MAGIC, RoundOutcome};
pub use session::Session;

#[cfg(test)]
mod tests;
