//! Simulated annealing on the board.
//!
//! A step lifts one camera, and puts it down where its gain is highest once random noise is added. The
//! noise dies away, so that cameras first roam and then settle.

use super::board::{Board, Spot};
use super::goals::{FLOOR, Goal, score};
use super::problem::{Pose, Problem};
use crate::scene::Rng;
use crate::survey::SliceTimer;
use rand::{RngExt, SeedableRng};
use std::ops::Range;

/// The noise at the end, as a share of what an average camera sees.
const LAST_NOISE: f64 = 0.015;
/// Over this last share of the sweeps, even that fades to nothing.
const QUENCHING: f64 = 0.1;
/// The share of the sweeps after which poses are worth keeping. Before it, the start would often win.
const SETTLING: f64 = 0.3;
const NOISE_VALUES: usize = 1 << 12;

/// What a sweep does to the weight of a sample that a goal lacks, and of one that it can spare.
const WEIGHT_GROWTH: f64 = 1.25;
const WEIGHT_DECAY: f64 = 0.95;
/// After this share of the sweeps, weights only grow, so that all rooms come to be met at once.
const DECAY_ENDS: f64 = 0.6;
/// As a multiple of the weight of a sample of the floor.
const HEAVIEST: f64 = 1e4;
/// A goal that wants this percentage or more needs its awkward corners, and not just any more floor.
pub const NEARLY_ALL: f64 = 98.0;

#[derive(Clone, Copy)]
pub enum Heat {
    /// Cameras forget where they were.
    Hot,
    /// They only shift about.
    Warm,
}

impl Heat {
    /// As a share of what an average camera sees. `progress` is from 0 to 1.
    fn noise(self, progress: f64) -> f64 {
        let first = match self {
            Self::Hot => 0.25,
            Self::Warm => 0.03,
        };
        let fading = ((1.0 - progress) / QUENCHING).min(1.0);
        first * libm::pow(LAST_NOISE / first, progress) * fading
    }
}

pub struct Annealer<'a> {
    problem: &'a Problem<'a>,
    board: Board,
    /// The cameras that are on the board.
    spots: Vec<Spot>,
    /// Of a sample of the floor.
    base_weight: f64,
    rng: Rng,
    /// Draws of noise. Taking the highest gain with these added is a draw from Boltzmann's distribution.
    gumbel: Vec<f64>,
}

impl<'a> Annealer<'a> {
    pub fn new(problem: &'a Problem, board: Board, base_weight: f64) -> Self {
        let mut rng = Rng::seed_from_u64(board.samples.len() as u64);
        let mut gumbel = Vec::new();
        for _ in 0..NOISE_VALUES {
            gumbel.push(-libm::log(-libm::log(rng.random_range(f64::EPSILON..1.0))));
        }
        Self {
            problem,
            board,
            spots: Vec::new(),
            base_weight,
            rng,
            gumbel,
        }
    }

    /// Puts these on the board in place of any others, and gives all samples the same weight.
    pub async fn set_out(&mut self, poses: &[Pose]) {
        let mut timer = SliceTimer::for_slow_steps();
        while let Some(spot) = self.spots.pop() {
            timer.step().await;
            self.board.lift(spot);
        }
        for &pose in poses {
            timer.step().await;
            self.push(self.board.nearest_spot(pose));
        }
        self.weigh(|annealer, _| annealer.base_weight).await;
    }

    fn push(&mut self, spot: Spot) {
        self.board.put(spot);
        self.spots.push(spot);
    }

    async fn weigh(&mut self, weight_of: impl Fn(&Self, usize) -> f64) {
        let mut timer = SliceTimer::for_quick_steps();
        for sample in 0..self.board.samples.len() {
            timer.step().await;
            let weight = weight_of(self, sample);
            self.board.set_weight(sample, weight);
        }
    }

    fn is_short(&self, goal: usize) -> bool {
        self.problem.goals[goal].is_short_at(self.board.seen[goal])
    }

    /// For each goal, whether it is short by its samples.
    pub fn short_goals(&self) -> Vec<bool> {
        (0..self.problem.goals.len())
            .map(|goal| self.is_short(goal))
            .collect()
    }

    /// Adds a new camera where it does most: for the rooms that are short, and then for the floor.
    /// `None` if there is nowhere for one.
    pub async fn add_camera(&mut self, is_short: &[bool]) -> Option<Pose> {
        self.weigh(|annealer, sample| {
            let goal = annealer.board.samples[sample].goal;
            if goal != FLOOR && is_short[goal] {
                annealer.base_weight * HEAVIEST
            } else {
                annealer.base_weight
            }
        })
        .await;
        let spot = self.choose(self.problem.wall_sites(), 0.0)?;
        self.push(spot);
        Some(self.board.pose(spot))
    }

    /// The same, but `None` if it does nothing for a goal that is short.
    pub async fn add_needed_camera(&mut self, is_short: &[bool]) -> Option<Pose> {
        let before = self.board.seen.clone();
        let pose = self.add_camera(is_short).await?;
        let helps = |goal: usize| is_short[goal] && self.board.seen[goal] > before[goal];
        (0..before.len()).any(helps).then_some(pose)
    }

    /// Returns the best poses that it met. A sweep moves each camera once.
    pub async fn run(&mut self, heat: Heat, sweeps: usize) -> Vec<Pose> {
        let goals = &self.problem.goals;
        let floor = &goals[FLOOR];
        let seen_area = (self.board.seen[FLOOR] - floor.seen_already) / floor.percent_a_unit;
        let average_gain = seen_area.max(self.base_weight) / self.spots.len() as f64;
        let has_demands = goals.len() > 1 || floor.wanted >= NEARLY_ALL;

        let mut best = self.spots.clone();
        let mut best_score = f64::NEG_INFINITY;
        let mut timer = SliceTimer::for_slow_steps();
        for sweep in 0..sweeps {
            let progress = sweep as f64 / sweeps as f64;
            let noise = average_gain * heat.noise(progress);
            for camera in 0..self.spots.len() {
                timer.step().await;
                self.move_camera(camera, noise);
                let score = score(goals, &self.board.seen);
                if score > best_score && progress >= SETTLING {
                    best_score = score;
                    best.clone_from(&self.spots);
                }
            }
            if has_demands {
                self.weigh(|annealer, sample| annealer.next_weight(sample, progress))
                    .await;
            }
        }
        best.into_iter().map(|spot| self.board.pose(spot)).collect()
    }

    fn move_camera(&mut self, camera: usize, noise: f64) {
        let old = self.spots[camera];
        self.board.lift(old);
        let sites = self.problem.mover_at(old.site).sites.clone();
        self.spots[camera] = self.choose(sites, noise).unwrap_or(old);
        self.board.put(self.spots[camera]);
    }

    fn choose(&mut self, sites: Range<usize>, noise: f64) -> Option<Spot> {
        let site_gains: Vec<f64> = sites
            .clone()
            .map(|site| self.board.best_gain(site))
            .collect();
        let site = sites.start + self.highest_with_noise(&site_gains, noise)?;
        let first_slice = self.highest_with_noise(&self.board.gains(site), noise)?;
        Some(Spot { site, first_slice })
    }

    fn highest_with_noise(&mut self, gains: &[f64], noise: f64) -> Option<usize> {
        let offset = self.rng.random_range(0..NOISE_VALUES as u32) as usize;
        let mut best = None;
        let mut highest = f64::NEG_INFINITY;
        for (index, gain) in gains.iter().enumerate() {
            let noisy = gain + noise * self.gumbel[(offset + index) % NOISE_VALUES];
            if noisy > highest {
                highest = noisy;
                best = Some(index);
            }
        }
        best
    }

    fn next_weight(&self, sample: usize, progress: f64) -> f64 {
        let goal = self.board.samples[sample].goal;
        let Goal { wanted, .. } = self.problem.goals[goal];
        let is_lacked = if wanted >= NEARLY_ALL {
            !self.board.is_seen(sample)
        } else {
            goal != FLOOR
        };
        let mut weight = self.board.weight(sample);
        if self.is_short(goal) && is_lacked {
            weight = (weight * WEIGHT_GROWTH).min(self.base_weight * HEAVIEST);
        } else if !self.is_short(goal) && progress < DECAY_ENDS {
            weight *= WEIGHT_DECAY;
        }
        if goal == FLOOR {
            weight = weight.max(self.base_weight);
        }
        weight
    }
}
