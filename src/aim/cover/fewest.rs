//! The fewest cameras that meet every cover: more than enough, and then ever fewer.

use super::anneal::Heat;
use super::polish::Polisher;
use super::problem::Pose;
use super::solver::{Answer, SWEEPS, Solver};
use super::task::Aimed;
use crate::level::MOST_CAMERAS;
use crate::survey::falls_short;

/// How often cameras are added for gaps that fell between the samples.
const MOST_TOP_UPS: usize = 12;
/// Where a cover cannot be met, so many points may be given up for fewer cameras.
const NEAR_ENOUGH: f64 = 0.05;
/// At first, one in so many is taken away.
const FIRST_CUT: usize = 8;
/// In one round. There are many rounds, so each is shorter than usual.
const MOST_MOVES: usize = 6000;
const FEWEST_SWEEPS: usize = 40;
/// The rounds that are tried for one camera fewer. Any other count gets only the first.
const LAST_TRIES: [Heat; 4] = [Heat::Hot, Heat::Warm, Heat::Hot, Heat::Warm];

/// Percentages that must be seen: the floor's, and then each room's.
struct Covers(Vec<f64>);

impl Covers {
    fn are_met_by(&self, answer: &Answer) -> bool {
        let mut pairs = percentages(answer).into_iter().zip(&self.0);
        !pairs.any(|(seen, &wanted)| falls_short(seen, wanted))
    }

    fn lower_to(&mut self, answer: &Answer) {
        for (wanted, seen) in self.0.iter_mut().zip(percentages(answer)) {
            if falls_short(seen, *wanted) {
                *wanted = seen - NEAR_ENOUGH;
            }
        }
    }
}

fn percentages(answer: &Answer) -> Vec<f64> {
    let coverage = &answer.aimed.coverage;
    let mut percentages = vec![coverage.seen_ever];
    percentages.extend(coverage.rooms.iter().map(|room| room.seen_ever));
    percentages
}

impl Solver<'_> {
    pub async fn fewest(&mut self, floor_cover: f64, on_better: impl Fn(&Aimed)) -> Answer {
        let mut covers = Covers(vec![floor_cover]);
        covers
            .0
            .extend(self.problem.level.rooms.iter().map(|room| room.cover));
        let given = self.measure(self.problem.first_poses()).await;
        let own = given.poses.len();
        let mut best = self.topped_up(given, &covers, &on_better).await;
        covers.lower_to(&best);

        // No count below this is tried again.
        let mut least = own;
        let mut cut = (best.poses.len() - own).div_ceil(FIRST_CUT);
        while least < best.poses.len() {
            let enough = best.poses.len();
            let count = enough.saturating_sub(cut).max(least.midpoint(enough));
            let mut answer = self.with_only(count, &best, &covers).await;
            if !covers.are_met_by(&answer) {
                least = count + 1;
                if least < enough {
                    answer = self.topped_up(answer, &covers, |_| {}).await;
                }
            }
            if covers.are_met_by(&answer) && answer.poses.len() < enough {
                best = answer;
                cut = (2 * cut).min(MOST_CAMERAS);
                on_better(&best.aimed);
            }
        }
        best
    }

    /// Adds cameras greedily until every cover is met, or no more would help.
    async fn topped_up(
        &mut self,
        mut answer: Answer,
        covers: &Covers,
        on_more: impl Fn(&Aimed),
    ) -> Answer {
        for _ in 0..MOST_TOP_UPS {
            if covers.are_met_by(&answer) {
                break;
            }
            let more = self.with_more_cameras(&answer).await;
            if more.len() == answer.poses.len() {
                break;
            }
            answer = self.polish(&more).await;
            on_more(&answer.aimed);
        }
        answer
    }

    async fn with_more_cameras(&mut self, answer: &Answer) -> Vec<Pose> {
        let mut poses = answer.poses.clone();
        // The samples may say that a goal is met when it is not quite.
        let truly_seen = Polisher::new(self.problem, &poses).await.light.seen;
        let pairs = self.problem.goals.iter().zip(truly_seen);
        let mut is_short: Vec<bool> = pairs.map(|(goal, seen)| goal.is_short_at(seen)).collect();
        self.annealer.set_out(&poses).await;
        for _ in answer.aimed.cameras.len()..MOST_CAMERAS {
            let Some(pose) = self.annealer.add_needed_camera(&is_short).await else {
                break;
            };
            poses.push(pose);
            is_short = self.annealer.short_goals();
        }
        poses
    }

    /// The best that so many of an answer's cameras can be moved to do.
    async fn with_only(&mut self, count: usize, enough: &Answer, covers: &Covers) -> Answer {
        let sweeps = (MOST_MOVES / count.max(1)).clamp(FEWEST_SWEEPS, SWEEPS);
        let tries = if count + 1 == enough.poses.len() {
            LAST_TRIES.len()
        } else {
            1
        };
        let mut best = self
            .measure(self.most_useful(count, &enough.poses).await)
            .await;
        for &heat in &LAST_TRIES[..tries] {
            if covers.are_met_by(&best) {
                break;
            }
            let answer = self.round(&best.poses, heat, sweeps).await;
            if answer.score > best.score || covers.are_met_by(&answer) {
                best = answer;
            }
        }
        best
    }

    /// The level's own cameras always stay.
    async fn most_useful(&self, count: usize, poses: &[Pose]) -> Vec<Pose> {
        let losses = Polisher::new(self.problem, poses).await.losses().await;
        let own = self.problem.first_poses().len();
        let mut order: Vec<usize> = (0..poses.len()).collect();
        order[own..].sort_by(|&a, &b| losses[b].total_cmp(&losses[a]));
        order[..count].iter().map(|&index| poses[index]).collect()
    }
}
