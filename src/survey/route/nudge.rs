//! Makes the favoured thief's way fit the real one, by pushing it off the walls that it grazes.
//!
//! That is far cheaper than splitting cells all along a tight maze. It takes no account of light,
//! so what it gives may fail when it is played.

use super::space::SearchSpace;
use super::state::Step;
use crate::geometry::{DVec2, Shape};
use crate::route::Waypoint;
use crate::survey::slice_timer::SliceTimer;

/// How far from walls a step is pushed, in thief's radii. A gap of 1.05 widths has room for it.
const CLEARANCE: f64 = 1.03;
/// In a corner, a push from one wall may be toward another.
const PUSHES: u32 = 4;

/// The way at the wary thief's pace and with no waits. `None` means that a gap on it is too tight.
pub async fn nudged(way: &[Step], wary: &SearchSpace) -> Option<Vec<Step>> {
    let mut steps = vec![*way.first()?];
    let mut timer = SliceTimer::for_quick_steps();
    for (index, step) in way.iter().enumerate().skip(1) {
        timer.step().await;
        let mut at = step.waypoint.at;
        if step.is_required || index + 1 == way.len() {
            at = within_reach(at, wary);
        }
        let at = off_walls(at, wary);
        let from = steps.last()?.waypoint.at;
        if !can_walk(from, at, wary) {
            // It may only cut a corner.
            let halfway = off_walls(from.midpoint(at), wary);
            if !can_walk(from, halfway, wary) || !can_walk(halfway, at, wary) {
                return None;
            }
            let detour = Step {
                is_required: false,
                ..*step
            };
            steps.push(moved(detour, halfway, steps.last()?, wary));
        }
        steps.push(moved(*step, at, steps.last()?, wary));
    }
    Some(steps)
}

/// A step in another place, which is walked to at full speed from the one before.
fn moved(step: Step, at: DVec2, before: &Step, wary: &SearchSpace) -> Step {
    let time = before.waypoint.time + before.waypoint.at.distance(at) / wary.thief.speed;
    Step {
        waypoint: Waypoint { time, at },
        ..step
    }
}

/// A place that only the favoured thief reaches a goal from is moved well within reach of it.
fn within_reach(mut at: DVec2, wary: &SearchSpace) -> DVec2 {
    let spacing = wary.graph.spacing();
    for goal in 0..wary.graph.goal_count() {
        let reach = wary.graph.goal_reach(goal);
        let goal = wary.graph.goal_position(goal);
        if goal.distance(at) < reach + spacing {
            at = goal + (at - goal).clamp_length_max(reach - spacing);
        }
    }
    at
}

fn off_walls(mut at: DVec2, wary: &SearchSpace) -> DVec2 {
    let clearance = wary.thief.radius * CLEARANCE;
    let solids = wary
        .obstacles
        .solids_near(&Shape::disc(at, clearance * 2.0).bounds());
    for _ in 0..PUSHES {
        for solid in &solids {
            let nearest = solid.nearest(at);
            at += nearest.outward * (clearance - nearest.distance).max(0.0);
        }
    }
    at
}

fn can_walk(from: DVec2, to: DVec2, wary: &SearchSpace) -> bool {
    wary.obstacles.can_walk(from, to, wary.thief.radius * 1.001)
}
