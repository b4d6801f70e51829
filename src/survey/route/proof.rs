//! Plays a path through the real game. No route is reported that has not won there unseen.

use crate::games::stealth::Stealth;
use crate::geometry::DVec2;
use crate::level::Level;
use crate::route::Waypoint;
use crate::scene::Outcome;
use crate::survey::slice_timer::SliceTimer;
use crate::time::TICK;

/// Ticks times the work of each.
const MOST_WORK: f64 = 4e7;
/// A tick takes 1 for each camera, guard and loot item, and this much besides. Walls take none.
const WORK_A_TICK: usize = 8;
/// After the path's end, for rounding.
const SPARE_TICKS: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnSight {
    Stop,
    PlayOn,
}

pub struct Played {
    pub escaped: bool,
    pub first_seen_at: Option<DVec2>,
}

pub fn is_too_long_to_play(level: &Level, path: &[Waypoint]) -> bool {
    let work_a_tick = WORK_A_TICK + level.cameras.len() + level.guards.len() + level.loot.len();
    ticks_of(path) * work_a_tick as f64 > MOST_WORK
}

/// `game` must be at its start.
pub async fn wins_unseen(game: Stealth, path: &[Waypoint]) -> bool {
    let played = play(game, path, OnSight::Stop).await;
    played.escaped && played.first_seen_at.is_none()
}

/// `game` must be at its start.
pub async fn play(mut game: Stealth, path: &[Waypoint], on_sight: OnSight) -> Played {
    let mut first_seen_at = None;
    let mut timer = SliceTimer::for_slow_steps();
    for _ in 0..ticks_of(path) as u32 + SPARE_TICKS {
        timer.step().await;
        if game.outcome().is_some() || (on_sight == OnSight::Stop && game.was_seen()) {
            break;
        }
        let input = game.follow(path);
        game.step(&input);
        if game.was_seen() && first_seen_at.is_none() {
            first_seen_at = Some(game.thief_at());
        }
    }
    Played {
        escaped: matches!(game.outcome(), Some(Outcome::Escaped { .. })),
        first_seen_at,
    }
}

fn ticks_of(path: &[Waypoint]) -> f64 {
    path.last().map_or(0.0, |last| last.time / TICK)
}
