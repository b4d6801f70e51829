//! Writing clips and replays in the background.

mod card;
mod queue;

pub use card::ExportCard;
pub use queue::ExportQueue;
