//! What every generated level is held to.

use crate::games::blind_spot::Room;
use crate::level::Level;
use crate::route::{Verdict, Waypoint};
use crate::scene::Outcome;
use crate::survey::{Coverage, Route, Warning, wins_unseen, without_watchers};
use crate::time::TICK_RATE;
use std::sync::Arc;

/// In seconds.
pub struct Timings {
    /// The unseen route.
    pub route: f64,
    /// The shortest way, if nothing watched it.
    pub direct: f64,
}

/// `None` unless `check` would find a route and give no warning, and the shortest way is watched.
pub async fn prove(level: &Level) -> Option<Timings> {
    let direct = Route::search(&without_watchers(level)).await.path;
    let direct_seconds = direct.last()?.time;
    if is_won_by_running(level, &direct).await {
        return None;
    }
    let coverage = Coverage::of(level).await;
    if !Warning::of_layout(level, &coverage).await.is_empty() {
        return None;
    }
    let route = Route::search(level).await;
    if route.verdict != Verdict::Found || !route.coarsened.is_empty() {
        return None;
    }
    Some(Timings {
        route: route.path.last()?.time,
        direct: direct_seconds,
    })
}

/// In a heist, being seen spoils a run. In Blind Spot it takes a shell.
async fn is_won_by_running(level: &Level, path: &[Waypoint]) -> bool {
    if !level.game.is_blind_spot() {
        return wins_unseen(level, path).await;
    }
    // A thief who is seen is slowed, and falls behind the path.
    let seconds = path.last().map_or(0.0, |last| 2.0 * last.time);
    let mut room = Room::new(Arc::new(level.clone()));
    for _ in 0..seconds as u32 * TICK_RATE {
        room.step(&room.follow(path));
        if let Some(outcome) = room.outcome() {
            return outcome != Outcome::Caught;
        }
    }
    true
}
