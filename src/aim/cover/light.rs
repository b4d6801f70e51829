//! The true area that cameras light, along the same lines as `check` measures it.
//!
//! What a polygon would add to a line is the unseen length left of where the line leaves it, less that
//! left of where it enters. So trying a cone costs one look-up for each crossing, and no sorting.

use super::goals::{FLOOR, Goal};
use super::problem::Problem;
use super::samples::Sample;
use crate::geometry::{DVec2, xy};
use std::ops::Range;

/// A stretch that is shorter, in world units, is only rounding.
const SHORTEST_GAP: f64 = 1e-7;

pub struct Light<'a> {
    goals: &'a [Goal],
    /// The percentage of each goal.
    pub seen: Vec<f64>,
    /// From the bottom up.
    rows: Vec<Row>,
}

struct Row {
    y: f64,
    height: f64,
    /// The goals besides the floor that it passes through.
    rooms: Vec<usize>,
    /// From left to right. Left of them all, it counts as covered once.
    crossings: Vec<Crossing>,
    unseen: Vec<Stretch>,
}

#[derive(Clone, Copy)]
struct Crossing {
    x: f64,
    /// 1 going into light or a wall, and -1 coming out.
    step: i32,
    /// Walls and fixed watchers have none.
    camera: Option<u32>,
}

struct Stretch {
    left: f64,
    right: f64,
    unseen_before: f64,
}

impl<'a> Light<'a> {
    /// With only the watchers that stay as they are.
    pub fn new(problem: &'a Problem) -> Self {
        let goals = &problem.goals[..];
        let mut rows = Vec::new();
        for line in &problem.lines {
            let passes_through = |&room: &usize| {
                let bounds = goals[room].bounds;
                (bounds.min().y..bounds.max().y).contains(&line.y)
            };
            let mut row = Row {
                y: line.y,
                height: line.height,
                rooms: (FLOOR + 1..goals.len()).filter(passes_through).collect(),
                crossings: Vec::new(),
                unseen: Vec::new(),
            };
            for stretch in &line.stretches {
                for (x, step) in [(stretch.start, -1), (stretch.end, 1)] {
                    row.crossings.push(Crossing {
                        x,
                        step,
                        camera: None,
                    });
                }
            }
            row.find_unseen();
            rows.push(row);
        }
        Self {
            goals,
            seen: goals.iter().map(|goal| goal.seen_already).collect(),
            rows,
        }
    }

    /// What `seen` would be with this anticlockwise polygon lit too.
    pub fn seen_with(&self, outline: &[DVec2]) -> Vec<f64> {
        self.seen_after(outline, 1.0)
    }

    fn seen_after(&self, outline: &[DVec2], sign: f64) -> Vec<f64> {
        let mut areas = vec![0.0; self.goals.len()];
        for edge in edges(outline) {
            let mut floor_area = 0.0;
            for row in &self.rows[self.rows_between(edge.from.y, edge.to.y)] {
                let x = edge.x_at(row.y);
                floor_area += row.height * row.unseen_left_of(x);
                for &room in &row.rooms {
                    let bounds = self.goals[room].bounds;
                    let length = row.unseen_left_of(x.clamp(bounds.min().x, bounds.max().x));
                    areas[room] -= f64::from(edge.step()) * row.height * length;
                }
            }
            areas[FLOOR] -= f64::from(edge.step()) * floor_area;
        }
        let mut seen = self.seen.clone();
        for (goal, area) in areas.into_iter().enumerate() {
            seen[goal] += sign * area * self.goals[goal].percent_a_unit;
        }
        seen
    }

    pub fn switch_on(&mut self, camera: usize, outline: &[DVec2]) {
        self.seen = self.seen_with(outline);
        for edge in edges(outline) {
            let crossed = self.rows_between(edge.from.y, edge.to.y);
            for row in &mut self.rows[crossed] {
                let crossing = Crossing {
                    x: edge.x_at(row.y),
                    step: edge.step(),
                    camera: Some(camera as u32),
                };
                let index = row.crossings.partition_point(|other| other.x < crossing.x);
                row.crossings.insert(index, crossing);
            }
        }
        for row in self.rows_across(outline) {
            row.find_unseen();
        }
    }

    /// `outline` is the one that it was switched on with.
    pub fn switch_off(&mut self, camera: usize, outline: &[DVec2]) {
        for row in self.rows_across(outline) {
            row.crossings
                .retain(|crossing| crossing.camera != Some(camera as u32));
            row.find_unseen();
        }
        self.seen = self.seen_after(outline, -1.0);
    }

    /// A point in each stretch of a goal that nothing sees, with that stretch's area.
    pub fn gaps(&self, goal: usize) -> Vec<Sample> {
        let bounds = self.goals[goal].bounds;
        let mut gaps = Vec::new();
        for row in &self.rows[self.rows_between(bounds.min().y, bounds.max().y)] {
            for stretch in &row.unseen {
                let left = stretch.left.max(bounds.min().x);
                let right = stretch.right.min(bounds.max().x);
                if right - left > SHORTEST_GAP {
                    let at = xy(left.midpoint(right), row.y);
                    let area = (right - left) * row.height;
                    gaps.push(Sample { at, goal, area });
                }
            }
        }
        gaps
    }

    fn rows_across(&mut self, outline: &[DVec2]) -> &mut [Row] {
        let heights = outline.iter().map(|corner| corner.y);
        let lowest = heights.clone().reduce(f64::min).unwrap_or_default();
        let highest = heights.reduce(f64::max).unwrap_or_default();
        let crossed = self.rows_between(lowest, highest);
        &mut self.rows[crossed]
    }

    fn rows_between(&self, one_y: f64, other_y: f64) -> Range<usize> {
        let count_below = |y: f64| self.rows.partition_point(|row| row.y < y);
        count_below(one_y.min(other_y))..count_below(one_y.max(other_y))
    }
}

impl Row {
    fn find_unseen(&mut self) {
        self.unseen.clear();
        let mut depth = 1;
        let mut left = 0.0;
        let mut unseen_before = 0.0;
        for crossing in &self.crossings {
            if depth == 0 {
                let right = crossing.x;
                self.unseen.push(Stretch {
                    left,
                    right,
                    unseen_before,
                });
                unseen_before += right - left;
            }
            depth += crossing.step;
            left = crossing.x;
        }
    }

    fn unseen_left_of(&self, x: f64) -> f64 {
        for stretch in self.unseen.iter().rev() {
            if x > stretch.right {
                return stretch.unseen_before + stretch.right - stretch.left;
            } else if x > stretch.left {
                return stretch.unseen_before + x - stretch.left;
            }
        }
        0.0
    }
}

struct Edge {
    from: DVec2,
    to: DVec2,
    run_a_rise: f64,
}

impl Edge {
    fn x_at(&self, y: f64) -> f64 {
        self.from.x + (y - self.from.y) * self.run_a_rise
    }

    /// The left side of an anticlockwise polygon runs down.
    fn step(&self) -> i32 {
        if self.to.y < self.from.y { 1 } else { -1 }
    }
}

fn edges(outline: &[DVec2]) -> impl Iterator<Item = Edge> {
    let next_corners = outline.iter().cycle().skip(1);
    outline.iter().zip(next_corners).map(|(&from, &to)| Edge {
        from,
        to,
        run_a_rise: (to.x - from.x) / (to.y - from.y),
    })
}
