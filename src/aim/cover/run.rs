//! From a task to its answer.

use super::problem::Problem;
use super::solver::Solver;
use super::task::{Aimed, Extra, Task};
use crate::level::Level;

/// The best cameras that it can find, which are never worse than the level's own. `on_better` is
/// told of each answer on the way.
pub async fn aim(level: &Level, task: Task, on_better: impl Fn(&Aimed)) -> Aimed {
    let problem = Problem::new(level, task).await;
    let mut solver = Solver::new(&problem).await;
    let best = match task.extra {
        Extra::None => solver.improve(problem.first_poses(), on_better).await,
        Extra::Exactly { count, .. } => {
            let poses = solver.greedy_poses(count).await;
            solver.improve(poses, on_better).await
        }
        Extra::Fewest { cover, .. } => solver.fewest(cover, on_better).await,
    };
    best.aimed
}
