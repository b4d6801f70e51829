//! The list of all checks, and the short ones.

use super::hairlines::hairline_gaps;
use super::idle_cameras::idle_cameras;
use super::warning::{MOST_OF_A_KIND, Warning, place_text};
use crate::games::blind_spot::Room;
use crate::geometry::{Sector, Shape, hits};
use crate::input::Input;
use crate::level::{Game, Guard, Level, RAIL_TOLERANCE};
use crate::survey::cones::{cones_at_start, cones_ever};
use crate::survey::coverage::Coverage;
use crate::survey::obstacles::Obstacles;
use crate::survey::route::{Route, Rush};
use crate::survey::slice_timer::SliceTimer;
use std::sync::Arc;

const WATCHED_AT_ONCE: &str = "is watched from the first moment";
const TOO_CLOSE: &str = "is too tight, in width or in timing, to be either proved or ruled out";
const RUSHED: &str = "can be rushed: a thief who is glimpsed there still wins a heist, \
                      though in Lockdown a glimpse is enough";

impl Warning {
    /// Those that need no search for a route.
    pub async fn of_layout(level: &Level, coverage: &Coverage) -> Vec<Self> {
        let obstacles = Obstacles::of(level);
        let mut warnings = idle_cameras(level, &obstacles, coverage).await;
        warnings.extend(cameras_off_rails(level));
        if let Some(problem) = problem_with_start(level, &obstacles).await {
            warnings.push(Self::new("the start", level.start, problem));
        }
        warnings.extend(guards_in_walls(level, &obstacles).await);
        warnings.extend(hairline_gaps(level, &obstacles).await);
        warnings
    }

    pub fn of_route(level: &Level, route: &Route) -> Vec<Self> {
        let mut warnings = Vec::new();
        for &goal in route.cut_off.iter().take(MOST_OF_A_KIND) {
            warnings.push(match level.loot.get(goal) {
                Some(&at) => Self::new(&format!("loot {}", goal + 1), at, "cannot be reached"),
                None => Self::new("the exit", level.exit, "cannot be reached"),
            });
        }
        if let Some(at) = route.too_close_at {
            warnings.push(Self::new("the way", at, TOO_CLOSE));
        }
        warnings.extend(route.rush.and_then(Self::of_rush));
        warnings
    }

    pub fn of_rush(rush: Rush) -> Option<Self> {
        match rush {
            Rush::Possible { seen_at } => Some(Self::new("the light", seen_at, RUSHED)),
            Rush::Impossible | Rush::Unknown => None,
        }
    }
}

fn cameras_off_rails(level: &Level) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if level.game != Game::Lockdown {
        return warnings;
    }
    for (index, camera) in level.cameras.iter().enumerate() {
        if let Some(rail) = camera.mount
            && rail.distance(camera.at) > RAIL_TOLERANCE
        {
            let name = format!("camera {}", index + 1);
            let on_rail = place_text(rail.nearest(camera.at));
            let problem = format!("is off its rail, so the puzzle starts it at {on_rail}");
            warnings.push(Warning::new(&name, camera.at, &problem));
        }
    }
    warnings.truncate(MOST_OF_A_KIND);
    warnings
}

async fn problem_with_start(level: &Level, obstacles: &Obstacles) -> Option<&'static str> {
    if !obstacles.has_room_for(level.start, 0.0) {
        return Some("is inside a wall");
    }
    if level.game.is_blind_spot() {
        // Rocks may hide the start, and some cameras sleep.
        let mut room = Room::new(Arc::new(level.clone()));
        room.step(&Input::default());
        return room.is_thief_in_sight().then_some(WATCHED_AT_ONCE);
    }
    let thief = Shape::disc(level.start, level.thief.radius);
    let mut timer = SliceTimer::for_slow_steps();
    for cone in cones_at_start(level) {
        timer.step().await;
        if sees(cone, &thief, obstacles) {
            return Some(WATCHED_AT_ONCE);
        }
    }
    for seen in cones_ever(level) {
        timer.step().await;
        if sees(seen.cone, &thief, obstacles) {
            return Some("is watched some of the time");
        }
    }
    None
}

fn sees(cone: Sector, body: &Shape, obstacles: &Obstacles) -> bool {
    // Most cones miss it, and then their shadows need not be worked out.
    hits(&cone.into(), body) && obstacles.lit(&cone).sees(body).is_some()
}

async fn guards_in_walls(level: &Level, obstacles: &Obstacles) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    let guards = level.guards.iter().enumerate();
    let backups = level.backups.iter().enumerate();
    let guards = guards.map(|(index, guard)| ("guard", index, guard));
    let backups = backups.map(|(index, backup)| ("backup", index, &backup.guard));
    for (kind, index, guard) in guards.chain(backups) {
        for (from, to) in guard.legs() {
            timer.step().await;
            // Half the radius, so that brushing past a corner is let go.
            if !obstacles.can_walk(from, to, Guard::RADIUS / 2.0) {
                let name = format!("{kind} {}", index + 1);
                warnings.push(Warning::new(&name, from, "walks through a wall"));
                break;
            }
        }
        if warnings.len() == MOST_OF_A_KIND {
            break;
        }
    }
    warnings
}
