//! Points that stand for the floor that is yet to be seen.

use super::goals::FLOOR;
use super::problem::Problem;
use crate::geometry::{DVec2, xy};
use crate::survey::{SliceTimer, is_unseen};
use std::f64::consts::PI;

/// Samples in the length of the problem's scale. With walls to choose from, each costs far more.
const FOR_TURNING: f64 = 34.0;
const FOR_PLACING: f64 = 28.0;
/// Of the floor, and of all rooms together.
const MOST_SAMPLES: f64 = 200_000.0;
/// Of a site and a sample in its range. Each that is in view takes 8 bytes.
const MOST_PAIRS: f64 = 2e7;
/// A room has about this many at least, however small it is.
const FEWEST_IN_A_ROOM: f64 = 200.0;
/// Its multiples, less their whole parts, are spread as evenly as any can be.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

/// A room has samples of its own, among the floor's.
#[derive(Clone, Copy)]
pub struct Sample {
    pub at: DVec2,
    pub goal: usize,
    /// That it stands for, in square units.
    pub area: f64,
}

/// The distance between the floor's samples.
pub fn sample_spacing(problem: &Problem) -> f64 {
    let floor_area = problem.level.size.x * problem.level.size.y;
    let mut area_in_range = 0.0;
    for site in &problem.sites {
        area_in_range += (PI * problem.all_round(site).range().powi(2)).min(floor_area);
    }
    let mut area_of_goals = 0.0;
    for goal in &problem.goals {
        area_of_goals += goal.bounds.size().element_product();
    }
    let pairs_at_unit_spacing = area_in_range * area_of_goals / floor_area;
    let least_area = f64::max(
        area_of_goals / MOST_SAMPLES,
        pairs_at_unit_spacing / MOST_PAIRS,
    );
    let count = if problem.wall_sites().is_empty() {
        FOR_TURNING
    } else {
        FOR_PLACING
    };
    (problem.scale / count).max(least_area.sqrt())
}

/// One in each cell of a grid over each goal. They are out of line, since walls and the edges of
/// cones so often run along the grid.
pub async fn scatter(problem: &Problem<'_>) -> Vec<Sample> {
    let floor_spacing = sample_spacing(problem);
    let mut samples = Vec::new();
    let mut timer = SliceTimer::for_quick_steps();
    for (goal, bounds) in problem.goals.iter().map(|goal| goal.bounds).enumerate() {
        let mut spacing = floor_spacing;
        if goal != FLOOR {
            spacing = spacing.min((bounds.size().element_product() / FEWEST_IN_A_ROOM).sqrt());
        }
        let cells = (bounds.size() / spacing)
            .ceil()
            .min(DVec2::splat(MOST_SAMPLES.sqrt() * 10.0));
        let cell = bounds.size() / cells;
        for row in (0..cells.y as u32).map(f64::from) {
            for column in (0..cells.x as u32).map(f64::from) {
                timer.step().await;
                let within = (xy(row, column) * GOLDEN_RATIO + 0.5).fract();
                let at = bounds.min() + (xy(column, row) + within) * cell;
                if is_unseen(&problem.lines, at) {
                    let area = cell.element_product();
                    samples.push(Sample { at, goal, area });
                }
            }
        }
    }
    samples
}
