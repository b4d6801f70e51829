//! Plays a path through the real game. No route is reported that has not won there unseen.

use crate::games::stealth::Stealth;
use crate::geometry::DVec2;
use crate::level::Level;
use crate::route::Waypoint;
use crate::scene::Outcome;
use crate::survey::slice_timer::SliceTimer;
use crate::time::TICK;

/// Ticks times the things in the level.
const MOST_WORK: f64 = 1.5e8;
/// After the path's end, for rounding.
const SPARE_TICKS: u32 = 3;

pub fn is_too_long_to_play(level: &Level, path: &[Waypoint]) -> bool {
    let pieces: usize = level.walls.iter().map(|wall| wall.pieces().len()).sum();
    // A camera costs about as much as four walls, and the rest of a tick as thirty.
    let work_a_tick = pieces + level.cameras.len() * 4 + 30;
    ticks_of(path) * work_a_tick as f64 > MOST_WORK
}

/// `game` must be at its start.
pub async fn wins_unseen(mut game: Stealth, path: &[Waypoint]) -> bool {
    let mut timer = SliceTimer::for_slow_steps();
    for _ in 0..ticks_of(path) as u32 + SPARE_TICKS {
        timer.step().await;
        if game.outcome().is_some() || game.was_seen() {
            break;
        }
        let input = game.follow(path);
        game.step(&input);
    }
    matches!(game.outcome(), Some(Outcome::Escaped { unseen: true, .. }))
}

pub struct Played {
    pub escaped: bool,
    pub first_seen_at: Option<DVec2>,
}

/// Plays on even if the thief is seen. `game` must be at its start.
pub async fn play(mut game: Stealth, path: &[Waypoint]) -> Played {
    let mut first_seen_at = None;
    let mut timer = SliceTimer::for_slow_steps();
    for _ in 0..ticks_of(path) as u32 + SPARE_TICKS {
        timer.step().await;
        if game.outcome().is_some() {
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
