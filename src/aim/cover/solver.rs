//! The rounds of the search.

use super::anneal::{Annealer, Heat, NEARLY_ALL};
use super::board::Board;
use super::goals::checked_score;
use super::polish::Polisher;
use super::problem::{Pose, Problem};
use super::samples::{Sample, sample_spacing, scatter};
use super::task::Aimed;
use rustc_hash::FxHashSet;

/// A sweep moves each camera once.
pub const SWEEPS: usize = 360;
/// In one round. With a great many cameras there are fewer sweeps.
const MOST_MOVES: usize = 50_000;
const TURNING_ROUNDS: usize = 3;
const PLACING_ROUNDS: usize = 4;
/// With more cameras there are fewer rounds, since their luck evens out and the best is little better.
const FEW_CAMERAS: usize = 24;
/// Those that follow while a room is short.
const WARM_ROUNDS: usize = 2;

pub struct Solver<'a> {
    pub problem: &'a Problem<'a>,
    pub annealer: Annealer<'a>,
    samples: Vec<Sample>,
}

/// Poses, as `check` would measure them.
pub struct Answer {
    pub poses: Vec<Pose>,
    pub aimed: Aimed,
    pub score: f64,
}

impl<'a> Solver<'a> {
    pub async fn new(problem: &'a Problem<'a>) -> Self {
        let samples = scatter(problem).await;
        Self {
            problem,
            annealer: annealer_for(problem, &samples).await,
            samples,
        }
    }

    /// The level's own cameras, and so many more, each where it adds most.
    pub async fn greedy_poses(&mut self, count: usize) -> Vec<Pose> {
        let mut poses = self.problem.first_poses();
        self.annealer.set_out(&poses).await;
        for _ in 0..count {
            let is_short = self.annealer.short_goals();
            poses.extend(self.annealer.add_camera(&is_short).await);
        }
        poses
    }

    pub async fn improve(&mut self, poses: Vec<Pose>, on_better: impl Fn(&Aimed)) -> Answer {
        let most_rounds = if self.problem.wall_sites().is_empty() {
            TURNING_ROUNDS
        } else {
            PLACING_ROUNDS
        };
        let count = poses.len().max(1);
        let hot_rounds = (most_rounds * FEW_CAMERAS / count).clamp(1, most_rounds);
        let sweeps = SWEEPS.min(MOST_MOVES / count);

        let mut best = self.measure(poses).await;
        on_better(&best.aimed);
        for round in 0..hot_rounds + WARM_ROUNDS {
            let is_a_room_short = best.score < 0.0;
            let heat = if round < hot_rounds {
                Heat::Hot
            } else if is_a_room_short {
                Heat::Warm
            } else {
                break;
            };
            let answer = self.round(&best.poses, heat, sweeps).await;
            if answer.score > best.score {
                best = answer;
                on_better(&best.aimed);
            }
        }
        best
    }

    pub async fn round(&mut self, poses: &[Pose], heat: Heat, sweeps: usize) -> Answer {
        self.annealer.set_out(poses).await;
        let annealed = self.annealer.run(heat, sweeps).await;
        self.polish(&annealed).await
    }

    pub async fn polish(&mut self, poses: &[Pose]) -> Answer {
        let mut polisher = Polisher::new(self.problem, poses).await;
        polisher.polish().await;
        self.sample_gaps(&polisher).await;
        self.measure(polisher.poses()).await
    }

    pub async fn measure(&self, poses: Vec<Pose>) -> Answer {
        let level = self.problem.level;
        let aimed = Aimed::measure(level, self.problem.cameras(&poses)).await;
        let score = checked_score(level, &aimed.coverage);
        Answer {
            poses,
            aimed,
            score,
        }
    }

    /// Puts samples in the slivers that keep a goal from being met, so that later rounds see them.
    async fn sample_gaps(&mut self, polisher: &Polisher<'_>) {
        let count_before = self.samples.len();
        let cell = sample_spacing(self.problem);
        for (index, goal) in self.problem.goals.iter().enumerate() {
            let seen = polisher.light.seen[index];
            if !goal.is_short_at(seen) || seen < NEARLY_ALL {
                continue;
            }
            let mut cells_taken = FxHashSet::default();
            for gap in polisher.light.gaps(index) {
                if cells_taken.insert((gap.at / cell).as_ivec2()) {
                    self.samples.push(gap);
                }
            }
        }
        if self.samples.len() > count_before {
            self.annealer = annealer_for(self.problem, &self.samples).await;
        }
    }
}

async fn annealer_for<'a>(problem: &'a Problem<'a>, samples: &[Sample]) -> Annealer<'a> {
    let board = Board::new(problem, samples.to_vec()).await;
    Annealer::new(problem, board, sample_spacing(problem).powi(2))
}
