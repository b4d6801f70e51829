//! One round of a step workload.

use super::arena::{Arena, Layout};
use super::box2d::Box2d;
use super::checks;
use super::contender::Contender;
use super::ours::Ours;
use super::rapier::Rapier;
use crate::round::{Round, Timing};
use crate::score::Score;
use anyhow::{Context, Result};

/// Enough for the balls to leave their starting grid, and for buffers to grow.
const WARM_UP_STEPS: usize = 15;

pub fn run_round(layout: Layout, ball_count: usize) -> Result<Round> {
    let arena = Arena::new(layout, ball_count)?;
    let ours = time_steps::<Ours>(&arena).context(Ours::NAME)?;
    let box2d = time_steps::<Box2d>(&arena).context(Box2d::NAME)?;
    let rapier = time_steps::<Rapier>(&arena).context(Rapier::NAME)?;
    Ok(Round {
        ours,
        peers: vec![box2d, rapier],
    })
}

fn time_steps<C: Contender>(arena: &Arena) -> Result<Timing> {
    let mut contender = C::new(arena)?;
    for _ in 0..WARM_UP_STEPS {
        contender.step()?;
    }

    let before = contender.balls()?;
    let mut score = Score::new(C::NAME);
    for _ in 0..timed_steps(arena.balls.len()) {
        score.lap(|| contender.step())?;
    }
    let after = contender.balls()?;

    checks::none_lost(arena, &after)?;
    checks::still_moving(arena, &before, &after)?;
    Ok(score.into_timing())
}

/// Fewer steps for more balls, so that no round takes long.
fn timed_steps(ball_count: usize) -> usize {
    (300_000 / ball_count).clamp(10, 300)
}
