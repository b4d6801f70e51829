//! Plays a path through the real game. No route is reported that has not won there unseen.

use crate::games::blind_spot::Room;
use crate::games::lockdown::Watchers;
use crate::games::stealth::Stealth;
use crate::geometry::DVec2;
use crate::level::Level;
use crate::route::{Waypoint, position_at};
use crate::scene::Outcome;
use crate::survey::slice_timer::SliceTimer;
use crate::time::TICK;
use std::sync::Arc;

/// Ticks times the work of each.
const MOST_WORK: f64 = 4e7;
/// A tick takes 1 for each camera, loot item and thing that moves, and this much besides. Walls take none.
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
    let movers = level.guards.len() + level.rocks.len() + level.tanks.len();
    let work_a_tick = WORK_A_TICK + level.cameras.len() + level.loot.len() + movers;
    ticks_of(path) * work_a_tick as f64 > MOST_WORK
}

/// The game that a level's routes are proved in, at its start.
pub enum Judge {
    Heist(Box<Stealth>),
    BlindSpot(Box<Room>),
    /// A Lockdown puzzle with rocks, which no heist has. The heist has all but its cameras.
    AmongRocks(Box<Stealth>, Arc<Level>),
}

impl Judge {
    pub fn of(level: &Level) -> Self {
        let level = Arc::new(level.clone());
        if level.game.is_blind_spot() {
            Self::BlindSpot(Box::new(Room::new(level)))
        } else if level.is_puzzle_with_rocks() {
            let mut unlit = Level::clone(&level);
            unlit.cameras.clear();
            Self::AmongRocks(Box::new(Stealth::until_alarm(Arc::new(unlit))), level)
        } else {
            Self::Heist(Box::new(Stealth::until_alarm(level)))
        }
    }

    /// A thief who starts partly in a wall has been pushed clear of it.
    pub fn start(&self) -> DVec2 {
        match self {
            Self::Heist(game) | Self::AmongRocks(game, _) => game.thief_at(),
            Self::BlindSpot(room) => room.thief_at(),
        }
    }

    pub async fn wins_unseen(&self, path: &[Waypoint]) -> bool {
        match self {
            Self::Heist(game) => escapes_unseen(game, path).await,
            Self::AmongRocks(game, level) => {
                keeps_to_shadows(level, path).await && escapes_unseen(game, path).await
            }
            Self::BlindSpot(room) => escapes_untouched(Room::clone(room), path).await,
        }
    }
}

async fn escapes_unseen(game: &Stealth, path: &[Waypoint]) -> bool {
    let played = play(game.clone(), path, OnSight::Stop).await;
    played.escaped && played.first_seen_at.is_none()
}

/// Whether the thief is never glimpsed, and touches no rock.
async fn keeps_to_shadows(level: &Level, path: &[Waypoint]) -> bool {
    let watchers = Watchers::new(level, &level.cameras);
    let mut timer = SliceTimer::for_slow_steps();
    for tick in 1..=ticks_of(path) as u32 {
        timer.step().await;
        let time = f64::from(tick) * TICK;
        if let Some(at) = position_at(path, time)
            && (watchers.see_thief(at, time) || watchers.rock_touches_thief(at, time))
        {
            return false;
        }
    }
    true
}

/// A glimpse that is too brief to leave a mark counts, and so does a touch of a rock.
async fn escapes_untouched(mut room: Room, path: &[Waypoint]) -> bool {
    let mut timer = SliceTimer::for_slow_steps();
    for _ in 0..ticks_of(path) as u32 + SPARE_TICKS {
        timer.step().await;
        room.step(&room.follow(path));
        if room.is_thief_in_sight() || room.has_thief_touched_rock() {
            return false;
        }
        if let Some(outcome) = room.outcome() {
            return matches!(outcome, Outcome::Escaped { .. });
        }
    }
    false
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
