//! What a survey costs: in the editor during a drag, and for the whole of a large level.

use super::{ROUNDS, Timing};
use crate::catalogue::Group;
use crate::editor::{Measured, Searched};
use crate::geometry::deg;
use crate::level::{Level, Source};
use crate::platform::clock::Stopwatch;
use crate::platform::run_to_end;
use crate::survey::{Headway, Interim, Survey, maze};
use anyhow::Result;
use std::future::poll_fn;
use std::hint::black_box;
use std::pin::pin;

/// How many moments of a drag are timed on each level.
const DRAG_STEPS: usize = 24;
/// How far a camera has been turned at each, in degrees, or a corner moved, in world units.
const TURN_A_STEP: f64 = 5.0;
const MOVE_A_STEP: f64 = 0.1;

const TEN_TIMES: &str = include_str!("../../tests/cases/faults/ten-times.toml");
const BUSY_FLOOR: &str = include_str!("../../tests/cases/busy-floor.toml");

/// Only levels with `wanted` in their names are timed.
pub fn measure(wanted: &str) -> Result<Vec<Timing>> {
    let mut timings = Vec::new();
    for group in [Group::Stealth, Group::Lockdown, Group::BlindSpot] {
        for entry in group.entries().filter(|entry| entry.name.contains(wanted)) {
            let level = Source::parse(entry.text.as_bytes())?.level;
            timings.extend(time_drag(&level, &entry.name));
        }
    }

    let large_levels = [
        ("ten-times", TEN_TIMES.to_owned()),
        ("busy-floor", BUSY_FLOOR.to_owned()),
        ("maze of 3,025 rects", maze(512.0, 56, 8.0)),
    ];
    for (name, text) in large_levels {
        if name.contains(wanted) {
            let level = Source::parse(text.as_bytes())?.level;
            timings.push(Timing {
                name: format!("whole survey: {name}"),
                milliseconds: best_time(|| run_to_end(Survey::of(&level, |_| {}))),
            });
        }
    }
    Ok(timings)
}

fn time_drag(level: &Level, name: &str) -> Vec<Timing> {
    let mut first_answers = Vec::new();
    let mut routes = Vec::new();
    let mut shadings = Vec::new();
    for step in 0..DRAG_STEPS {
        let dragged = dragged(level, step);
        let mut first_answer = f64::INFINITY;
        routes.push(best_time(|| {
            first_answer = first_answer.min(search_and_time_first_answer(&dragged));
        }));
        first_answers.push(first_answer);
        shadings.push(best_time(|| run_to_end(Measured::of(&dragged))));
    }
    let mut timings = Vec::new();
    timings.extend(median_and_worst("first answer", name, first_answers));
    timings.extend(median_and_worst("route", name, routes));
    timings.extend(median_and_worst("shading", name, shadings));
    timings
}

/// Runs the whole search. Returns the milliseconds until the editor would have anything to show.
fn search_and_time_first_answer(level: &Level) -> f64 {
    let stopwatch = Stopwatch::start();
    let interim = Interim::default();
    let mut search = pin!(Searched::of(level, &interim));
    let mut first_headway = None;
    run_to_end(poll_fn(|context| {
        let seconds = stopwatch.seconds();
        if seconds >= Headway::SHOWN_AFTER && interim.headway().is_some() {
            first_headway.get_or_insert(seconds);
        }
        search.as_mut().poll(context)
    }));
    first_headway.unwrap_or(stopwatch.seconds()) * 1000.0
}

/// Each step takes the next watcher or rock: a camera is turned, or the first corner of a path moved.
fn dragged(level: &Level, step: usize) -> Level {
    let mut level = level.clone();
    let middle = level.size / 2.0;
    let mut corners = Vec::new();
    corners.extend(level.guards.iter_mut().map(|guard| &mut guard.path[0]));
    for rock in &mut level.rocks {
        corners.extend(rock.at.as_mut().or(rock.path.first_mut()));
    }
    let index = step % (level.cameras.len() + corners.len()).max(1);
    if let Some(camera) = level.cameras.get_mut(index) {
        camera.lens.facing += deg(TURN_A_STEP * step as f64);
    } else if let Some(corner) = corners.get_mut(index - level.cameras.len()) {
        let inward = (middle - **corner).normalize_or_zero();
        **corner += inward * MOVE_A_STEP * step as f64;
    }
    level
}

/// In milliseconds.
pub(super) fn best_time<T>(mut work: impl FnMut() -> T) -> f64 {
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
