//! What is to be seen, and how one answer ranks against another.

use crate::geometry::{Rect, round_to};
use crate::level::Level;
use crate::survey::Coverage;

/// The index of the whole floor among the goals. The rooms that have a `cover` follow it.
pub const FLOOR: usize = 0;

/// In points of the floor's percentage: for a room that falls short, and for each point that it lacks.
const SHORT_ROOM_PENALTY: f64 = 1e5;
const MISSING_POINT_PENALTY: f64 = 1e3;
/// `check` measures along slightly different lines, so the search aims this many points higher.
const MARGIN: f64 = 0.02;
/// Of a percentage that is a long sum.
const ROUNDING: f64 = 1e-7;

pub struct Goal {
    pub bounds: Rect,
    /// What one square unit is of its floor, as a percentage.
    pub percent_a_unit: f64,
    /// The percentage that is seen by the guards, and by the cameras that stay as they are.
    pub seen_already: f64,
    pub wanted: f64,
}

impl Goal {
    fn new(bounds: Rect, floor_area: f64, seen_already: f64, cover: f64) -> Self {
        Self {
            bounds,
            percent_a_unit: 100.0 / floor_area.max(f64::EPSILON),
            seen_already,
            wanted: (cover + MARGIN).min(100.0),
        }
    }

    pub fn is_short_at(&self, seen: f64) -> bool {
        seen < self.wanted - ROUNDING
    }
}

/// `coverage` is that of the watchers that stay as they are.
pub fn goals_of(level: &Level, coverage: &Coverage, floor_cover: f64) -> Vec<Goal> {
    let floor = level.floor().area;
    let mut goals = vec![Goal::new(
        floor,
        coverage.floor_area,
        coverage.seen_ever,
        floor_cover,
    )];
    for (room, measured) in level.rooms.iter().zip(&coverage.rooms) {
        if room.cover > 0.0 && measured.floor_area > 0.0 {
            let bounds = Rect::spanning(
                floor.nearest(room.area.min()),
                floor.nearest(room.area.max()),
            );
            goals.push(Goal::new(
                bounds,
                measured.floor_area,
                measured.seen_ever,
                room.cover,
            ));
        }
    }
    goals
}

/// Higher is better: rooms come first, and then the floor. `seen` has a percentage for each goal.
pub fn score(goals: &[Goal], seen: &[f64]) -> f64 {
    let mut score = seen[FLOOR];
    for (room, &seen) in goals.iter().zip(seen).skip(FLOOR + 1) {
        score -= penalty(room.wanted - seen);
    }
    score
}

/// The same, by the figures that `check` reports. It is negative just when a room is short.
pub fn checked_score(level: &Level, coverage: &Coverage) -> f64 {
    let reported = |percentage| round_to(percentage, 1000.0);
    let mut score = reported(coverage.seen_ever);
    for (room, measured) in level.rooms.iter().zip(&coverage.rooms) {
        score -= penalty(reported(room.cover) - reported(measured.seen_ever));
    }
    score
}

fn penalty(missing_points: f64) -> f64 {
    if missing_points <= ROUNDING {
        return 0.0;
    }
    SHORT_ROOM_PENALTY + missing_points * MISSING_POINT_PENALTY
}
