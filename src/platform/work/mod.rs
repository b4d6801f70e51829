//! Long work, such as a route search or an export.
//!
//! It is written as an `async fn` that awaits [`yield_now`] every few milliseconds. That cuts it
//! into slices, between which it can be dropped or, where there are no threads, left until the next
//! frame. The work itself knows nothing of either.

mod between_frames;
mod job;
mod slices;

pub use between_frames::run_jobs;
pub use job::{Job, JobState};
pub use slices::{Cancel, Progress, run_to_end, yield_now};
