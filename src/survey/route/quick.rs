//! Quick questions, for whoever tries many levels. Their "no" proves nothing.

use super::attempt::{Attempt, Ending};
use super::proof::Judge;
use super::resolution::Resolution;
use super::space::SearchSpace;
use super::strategy::Effort;
use crate::level::Level;
use crate::route::Waypoint;
use crate::survey::exposure::Bias;

/// The wary thief's steps, a cell at a time, if they end by `deadline`, in seconds. They are neither
/// smoothed nor played.
pub async fn rough_path(level: &Level, deadline: f64) -> Option<Vec<Waypoint>> {
    let resolution = Resolution::finest(level);
    let space = SearchSpace::new(level, level.start, Bias::Wary, resolution).await;
    let attempt = Attempt::run(&space, 0.0, deadline, Effort::Quick, None).await;
    if attempt.ending != Ending::Found {
        return None;
    }
    Some(attempt.steps.iter().map(|step| step.waypoint).collect())
}

/// Whether a thief who follows the path in the real game gets out, and is never seen.
pub async fn wins_unseen(level: &Level, path: &[Waypoint]) -> bool {
    Judge::of(level).wins_unseen(path).await
}
