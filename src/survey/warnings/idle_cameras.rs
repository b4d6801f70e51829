//! Cameras that could be taken away with no loss.

use super::warning::{MOST_OF_A_KIND, Warning, place_text};
use crate::geometry::deg;
use crate::lens::Lens;
use crate::level::{Camera, Faces, Level};
use crate::survey::coverage::Coverage;
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// A percentage of the floor under this is only rounding.
const NEGLIGIBLE: f64 = 1e-6;
/// A beam no wider than this, in degrees, may lie between the lines that measure coverage.
const THIN_BEAM: f64 = 0.5;

pub async fn idle_cameras(
    level: &Level,
    obstacles: &Obstacles,
    coverage: &Coverage,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for (index, camera) in level.cameras.iter().enumerate() {
        timer.step().await;
        if let Some(problem) = problem_with(index, level, obstacles, coverage) {
            let name = format!("camera {}", index + 1);
            warnings.push(Warning::new(&name, camera.at, &problem));
        }
        if warnings.len() == MOST_OF_A_KIND {
            break;
        }
    }
    warnings
}

fn problem_with(
    index: usize,
    level: &Level,
    obstacles: &Obstacles,
    coverage: &Coverage,
) -> Option<String> {
    let cameras = &level.cameras;
    let camera = &cameras[index];
    let share = coverage.watchers.get(index)?;
    let sees_floor = share.sees >= NEGLIGIBLE;
    if !sees_floor && is_inside_wall(camera, obstacles) {
        return Some(describe_buried(camera, level));
    }
    // A room's camera may be there to be turned, to see behind a rock, or to outlast another.
    // So may a puzzle's, among rocks or cameras that are for sale.
    if !level.plays_as_heist() {
        return None;
    }
    if !sees_floor && !coverage.coarse && camera.lens.swept(camera.at).fov() > deg(THIN_BEAM) {
        return Some("adds nothing: it sees no floor".to_owned());
    }

    // Of two that are alike, only the second is warned of.
    let earlier = &cameras[..index];
    let later = &cameras[index + 1..];
    let has_later_twin = later.iter().any(|other| are_alike(camera, other));
    let is_within_earlier = earlier.iter().any(|other| is_within(camera, other));
    let is_within_later = later
        .iter()
        .any(|other| is_within(camera, other) && !are_alike(camera, other));
    let is_covered_by_fixed_cameras =
        sees_floor && share.matters < NEGLIGIBLE && !has_later_twin && !coverage.coarse;
    if is_within_earlier || is_within_later || is_covered_by_fixed_cameras {
        return Some("adds nothing: other cameras already watch all that it sees".to_owned());
    }
    None
}

fn describe_buried(camera: &Camera, level: &Level) -> String {
    let problem = "is inside a wall, and sees nothing";
    match Faces::of(level).nearest_open_face(camera.at) {
        Some(place) => format!("{problem}; the nearest good place is {}", place_text(place)),
        None => problem.to_owned(),
    }
}

fn is_inside_wall(camera: &Camera, obstacles: &Obstacles) -> bool {
    let all_round = Lens {
        fov: deg(360.0),
        ..camera.lens
    };
    let lit = obstacles.lit(&all_round.sector(camera.at, 0.0));
    lit.outline(1.0).is_empty()
}

fn are_alike(first: &Camera, second: &Camera) -> bool {
    is_within(first, second) && is_within(second, first)
}

/// Whether one camera's cone lies in the other's at every moment.
fn is_within(inner: &Camera, outer: &Camera) -> bool {
    if inner.at != outer.at || inner.lens.range > outer.lens.range {
        return false;
    }
    let degrees_apart = inner.lens.facing.turn_to(outer.lens.facing).degrees().abs();
    let degrees_to_spare = (outer.lens.fov - inner.lens.fov).degrees() / 2.0;
    degrees_apart <= degrees_to_spare && swing_together(&inner.lens, &outer.lens)
}

fn swing_together(first: &Lens, second: &Lens) -> bool {
    if !first.sweeps() && !second.sweeps() {
        return true;
    }
    first.sweep == second.sweep
        && first.period == second.period
        && first.phase.rem_euclid(1.0) == second.phase.rem_euclid(1.0)
}
