//! Is this level good enough? Coverage, the search for an unseen route, warnings and the plan.
//!
//! Whatever is `async` here is long work: it yields every few milliseconds, and dropping it cancels
//! it. Its answer does not depend on where it yields.

mod cones;
mod coverage;
mod exposure;
mod fixtures;
mod full_survey;
#[cfg(any(test, feature = "bench"))]
mod maze;
mod obstacles;
mod route;
mod shading;
mod slice_timer;
mod stage;
mod svg;
mod warnings;

pub use coverage::{
    Coverage, Share, UnseenLine, falls_short, is_unseen, seen_text, shortfalls, unseen_lines,
};
pub use full_survey::Survey;
#[cfg(any(test, feature = "bench"))]
pub use maze::maze;
pub use obstacles::Obstacles;
pub use route::{Headway, Interim, Planned, Route, Rush};
pub use route::{rough_path, wins_unseen, without_watchers};
pub use shading::{SeenRegions, Shading};
pub use slice_timer::SliceTimer;
pub use stage::Stage;
pub use svg::plan;
pub use warnings::Warning;

#[cfg(test)]
mod tests;
