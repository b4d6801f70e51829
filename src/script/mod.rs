//! Demo scripts: what is done in a scene, and how it is shown.
//!
//! A [`Script`] is read from a file. Its scenes are played, which makes a [`Reel`]. A [`Director`]
//! then says what is on show at any moment of the clip, for an export and the window alike.

mod cameras;
mod cue;
mod director;
mod explanation;
mod file;
mod gesture;
mod highlight;
mod incident;
mod performer;
mod plan;
mod playhead;
mod reel;
mod schedule;
mod shooting;
mod shot;
mod zoom;

pub use cue::{Action, Cue, Target, Topic};
pub use director::{Director, Still};
pub use file::{MOST_LETTERS, Script};
pub use highlight::Highlight;
pub use reel::{Reel, Take};
pub use shooting::Opened;
pub use shot::{LONGEST_SECONDS, Presentation, Shot, Source, USUAL_SECONDS};

#[cfg(test)]
mod tests;
