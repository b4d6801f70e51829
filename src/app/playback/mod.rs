//! The controls of time, which play, replays and the editor share: pause, slow motion, stepping,
//! the timeline, and exporting what is on it.

mod clip_choice;
mod controls;
mod footer;
mod position;
mod timeline;
mod toolbar;

pub use controls::{PlaybackControls, Request, Response};
pub use footer::{FOOTER_ROWS, draw_hints, named_hints};
pub use position::{PlaybackPosition, StepRange};
pub use timeline::Timeline;
