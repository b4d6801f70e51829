//! What a survey costs: in the editor during a drag, and for the whole of a large level.

use super::{ROUNDS, Timing};
use crate::catalogue::Group;
use crate::editor::{Measured, Searched};
use crate::geometry::deg;
use crate::level::{Level, Source};
use crate::platform::clock::Stopwatch;
use crate::platform::run_to_end;
use crate::survey::{Survey, maze};
use anyhow::Result;
use std::hint::black_box;

/// How many moments of a drag are timed on each level.
const DRAG_STEPS: usize = 12;
/// How far a watcher has been turned at each, in degrees, or moved, in world units.
const TURN_A_STEP: f64 = 5.0;
const MOVE_A_STEP: f64 = 0.1;

const TEN_TIMES: &str = include_str!("../../tests/cases/faults/ten-times.toml");
const BUSY_FLOOR: &str = include_str!("../../tests/cases/busy-floor.toml");

pub fn measure() -> Result<Vec<Timing>> {
    let mut timings = Vec::new();
    for entry in Group::Stealth.entries().chain(Group::Lockdown.entries()) {
        let level = Source::parse(entry.text.as_bytes())?.level;
        let mut routes = Vec::new();
        let mut shadings = Vec::new();
        for step in 0..DRAG_STEPS {
            let dragged = dragged(&level, step);
            routes.push(best_time(|| run_to_end(Searched::of(&dragged))));
            shadings.push(best_time(|| run_to_end(Measured::of(&dragged))));
        }
        timings.extend(median_and_worst("route", &entry.name, routes));
        timings.extend(median_and_worst("shading", &entry.name, shadings));
    }

    let large_levels = [
        ("ten-times", TEN_TIMES.to_owned()),
        ("busy-floor", BUSY_FLOOR.to_owned()),
        ("maze of 3,025 rects", maze(512.0, 56, 8.0)),
    ];
    for (name, text) in large_levels {
        let level = Source::parse(text.as_bytes())?.level;
        timings.push(Timing {
            name: format!("whole survey: {name}"),
            milliseconds: best_time(|| run_to_end(Survey::of(&level, |_| {}))),
        });
    }
    Ok(timings)
}

/// Each step takes the next watcher: a camera is turned, or a guard's first corner moved.
fn dragged(level: &Level, step: usize) -> Level {
    let mut level = level.clone();
    let watcher = step % (level.cameras.len() + level.guards.len()).max(1);
    if let Some(camera) = level.cameras.get_mut(watcher) {
        camera.lens.facing += deg(TURN_A_STEP * step as f64);
    } else if let Some(guard) = level.guards.get_mut(watcher - level.cameras.len()) {
        let inward = (level.size / 2.0 - guard.path[0]).normalize_or_zero();
        guard.path[0] += inward * MOVE_A_STEP * step as f64;
    }
    level
}

/// In milliseconds.
fn best_time<T>(work: impl Fn() -> T) -> f64 {
    let mut best = f64::INFINITY;
    for _ in 0..ROUNDS {
        let stopwatch = Stopwatch::start();
        black_box(work());
        best = best.min(stopwatch.seconds() * 1000.0);
    }
    best
}

fn median_and_worst(work: &str, level: &str, mut times: Vec<f64>) -> [Timing; 2] {
    times.sort_by(f64::total_cmp);
    let picks = [("median", times.len() / 2), ("worst", times.len() - 1)];
    picks.map(|(pick, index)| Timing {
        name: format!("{work} in a drag, {pick}: {level}"),
        milliseconds: times[index],
    })
}
