//! Checks that a contender did the work that it was timed on.

use super::arena::Arena;
use super::contender::BallState;
use anyhow::{Result, ensure};
use conewatch::geometry::{DVec2, Rect};

/// The least share of their first mean speed that the balls must keep. It is well under 1, since
/// the peers' solvers lose energy where a ball touches several others.
const MIN_SPEED_KEPT: f64 = 0.5;

/// Fails if a ball's centre is off the floor or inside a solid tile.
pub fn none_lost(arena: &Arena, balls: &[BallState]) -> Result<()> {
    for (index, ball) in balls.iter().enumerate() {
        let center = ball.center;
        ensure!(
            is_inside(center, &arena.floor),
            "ball {index} was lost through an outer wall, and is at {center}"
        );
        let in_wall = arena.walls.iter().any(|wall| is_inside(center, wall));
        ensure!(!in_wall, "ball {index} is inside a solid tile, at {center}");
    }
    Ok(())
}

/// Fails if a ball stayed where it was, or if the balls have lost much of their speed.
pub fn still_moving(arena: &Arena, before: &[BallState], after: &[BallState]) -> Result<()> {
    let mut total_at_start = 0.0;
    let mut total_at_end = 0.0;
    for (index, ball) in arena.balls.iter().enumerate() {
        let center = after[index].center;
        ensure!(
            center != before[index].center,
            "ball {index} is stuck at {center}"
        );
        total_at_start += ball.velocity.length();
        total_at_end += after[index].velocity.length();
    }
    let speed_kept = total_at_end / total_at_start;
    ensure!(
        speed_kept >= MIN_SPEED_KEPT,
        "the balls have slowed to {:.0}% of their first speed",
        speed_kept * 100.0
    );
    Ok(())
}

/// False for a point that is not a number.
fn is_inside(point: DVec2, rect: &Rect) -> bool {
    point.cmpgt(rect.min()).all() && point.cmplt(rect.max()).all()
}
