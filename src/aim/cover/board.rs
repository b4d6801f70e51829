//! Which samples are seen, and the weight that a camera would add at every facing of every site.
//!
//! The turn round a site is cut into slices, and a cone is a run of them. Each slice keeps the weight
//! of its unseen samples, so one pass round a site prices all its facings.

use super::problem::{Pose, Problem};
use super::samples::Sample;
use crate::geometry::{Angle, Rect, deg};
use crate::survey::SliceTimer;

pub const SLICES: usize = 120;
const SLICE_DEGREES: f64 = 360.0 / SLICES as f64;

/// A pose that the board can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub site: usize,
    /// At the clockwise edge of its cone.
    pub first_slice: usize,
}

pub struct Board {
    /// From the bottom up.
    pub samples: Vec<Sample>,
    /// The percentage of each goal, by its samples.
    pub seen: Vec<f64>,
    states: Vec<SampleState>,
    views: Vec<View>,
    /// The weight of the unseen samples in each slice of each site in turn.
    unseen_weights: Vec<f64>,
    /// For each site, the most that any facing would add, if that is known.
    best_gains: Vec<Option<f64>>,
}

struct SampleState {
    weight: f64,
    /// Of its goal.
    percentage: f64,
    cameras_seeing: u32,
    /// Those that it is in, as indices of `unseen_weights`.
    slices: Vec<u32>,
}

/// The samples that can be seen from a site.
struct View {
    /// In order of their slices.
    samples: Vec<u32>,
    /// Where each slice begins among them, and then where the last ends.
    starts: Vec<u32>,
    cone_slices: usize,
}

impl Board {
    /// It has no cameras on it, and no sample has any weight.
    pub async fn new(problem: &Problem<'_>, mut samples: Vec<Sample>) -> Self {
        samples.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let mut states = Vec::new();
        for sample in &samples {
            states.push(SampleState {
                weight: 0.0,
                percentage: sample.area * problem.goals[sample.goal].percent_a_unit,
                cameras_seeing: 0,
                slices: Vec::new(),
            });
        }
        let mut board = Self {
            seen: problem.goals.iter().map(|goal| goal.seen_already).collect(),
            samples,
            states,
            views: Vec::new(),
            unseen_weights: vec![0.0; problem.sites.len() * SLICES],
            best_gains: vec![None; problem.sites.len()],
        };
        board.stretch_samples_to_fit();
        let mut timer = SliceTimer::for_slow_steps();
        for site in 0..problem.sites.len() {
            timer.step().await;
            board.add_view(problem, site);
        }
        board
    }

    /// So that a goal is at 100% just when all its samples are seen.
    fn stretch_samples_to_fit(&mut self) {
        let mut totals = vec![0.0; self.seen.len()];
        for (sample, state) in self.samples.iter().zip(&self.states) {
            totals[sample.goal] += state.percentage;
        }
        for (sample, state) in self.samples.iter().zip(&mut self.states) {
            state.percentage *= (100.0 - self.seen[sample.goal]) / totals[sample.goal];
        }
    }

    fn add_view(&mut self, problem: &Problem, site: usize) {
        let all_round = problem.all_round(&problem.sites[site]);
        let eye = all_round.apex();
        let lit = problem.obstacles.lit(&all_round);
        let error = problem.scale / 100.0;
        let bounds = Rect::holding(lit.outline(error).into_iter().chain([eye])).grown(error);
        let lowest = self
            .samples
            .partition_point(|sample| sample.at.y < bounds.min().y);
        let highest = self
            .samples
            .partition_point(|sample| sample.at.y <= bounds.max().y);
        let mut by_slice = vec![Vec::new(); SLICES];
        for index in lowest..highest {
            let at = self.samples[index].at;
            if bounds.covers(at) && lit.reaches(at, 0.0) {
                let slice = slice_of(Angle::of(at - eye));
                by_slice[slice].push(index as u32);
                self.states[index]
                    .slices
                    .push((site * SLICES + slice) as u32);
            }
        }
        let mut starts = vec![0];
        for (slice, samples) in by_slice.iter().enumerate() {
            starts.push(starts[slice] + samples.len() as u32);
        }
        let width = problem.mover_at(site).camera.lens.swept(eye).fov();
        self.views.push(View {
            samples: by_slice.concat(),
            starts,
            cone_slices: ((width.degrees() / SLICE_DEGREES).round() as usize).clamp(1, SLICES),
        });
    }

    pub fn nearest_spot(&self, pose: Pose) -> Spot {
        let first_middle = pose.facing - self.half_cone(pose.site) + deg(SLICE_DEGREES / 2.0);
        Spot {
            site: pose.site,
            first_slice: slice_of(first_middle),
        }
    }

    pub fn pose(&self, spot: Spot) -> Pose {
        Pose {
            site: spot.site,
            slide: 0.0,
            facing: deg(spot.first_slice as f64 * SLICE_DEGREES) + self.half_cone(spot.site),
        }
    }

    fn half_cone(&self, site: usize) -> Angle {
        deg(self.views[site].cone_slices as f64 * SLICE_DEGREES / 2.0)
    }

    pub fn put(&mut self, spot: Spot) {
        for position in self.views[spot.site].positions_in_cone(spot.first_slice) {
            let sample = self.views[spot.site].samples[position] as usize;
            self.states[sample].cameras_seeing += 1;
            if self.states[sample].cameras_seeing == 1 {
                self.count_as_seen(sample, 1.0);
            }
        }
    }

    pub fn lift(&mut self, spot: Spot) {
        for position in self.views[spot.site].positions_in_cone(spot.first_slice) {
            let sample = self.views[spot.site].samples[position] as usize;
            self.states[sample].cameras_seeing -= 1;
            if self.states[sample].cameras_seeing == 0 {
                self.count_as_seen(sample, -1.0);
            }
        }
    }

    fn count_as_seen(&mut self, sample: usize, sign: f64) {
        let state = &self.states[sample];
        self.seen[self.samples[sample].goal] += sign * state.percentage;
        self.add_to_slices(sample, -sign * state.weight);
    }

    fn add_to_slices(&mut self, sample: usize, weight: f64) {
        let unseen_weights = &mut self.unseen_weights[..];
        let best_gains = &mut self.best_gains[..];
        for &slice in &self.states[sample].slices {
            unseen_weights[slice as usize] += weight;
            best_gains[slice as usize / SLICES] = None;
        }
    }

    pub fn is_seen(&self, sample: usize) -> bool {
        self.states[sample].cameras_seeing > 0
    }

    pub fn weight(&self, sample: usize) -> f64 {
        self.states[sample].weight
    }

    pub fn set_weight(&mut self, sample: usize, weight: f64) {
        let change = weight - self.states[sample].weight;
        self.states[sample].weight = weight;
        if change != 0.0 && !self.is_seen(sample) {
            self.add_to_slices(sample, change);
        }
    }

    /// The weight that a camera at a site would add, by the first slice of its cone.
    pub fn gains(&self, site: usize) -> [f64; SLICES] {
        let weights = &self.unseen_weights[site * SLICES..][..SLICES];
        let width = self.views[site].cone_slices;
        let mut gains = [0.0; SLICES];
        let mut gain: f64 = weights[..width].iter().sum();
        let mut entering = width;
        for first in 0..SLICES {
            if entering == SLICES {
                entering = 0;
            }
            gains[first] = gain;
            gain += weights[entering] - weights[first];
            entering += 1;
        }
        gains
    }

    /// The most that any facing at a site would add.
    pub fn best_gain(&mut self, site: usize) -> f64 {
        if let Some(known) = self.best_gains[site] {
            return known;
        }
        let mut best = 0.0;
        for gain in self.gains(site) {
            if gain > best {
                best = gain;
            }
        }
        self.best_gains[site] = Some(best);
        best
    }
}

impl View {
    /// Indices of `samples`.
    fn positions_in_cone(&self, first_slice: usize) -> impl Iterator<Item = usize> + use<> {
        let start = |slice: usize| self.starts[slice] as usize;
        let end = first_slice + self.cone_slices;
        let past_full_turn = 0..start(end.saturating_sub(SLICES));
        (start(first_slice)..start(end.min(SLICES))).chain(past_full_turn)
    }
}

fn slice_of(direction: Angle) -> usize {
    (direction.degrees().rem_euclid(360.0) / SLICE_DEGREES) as usize % SLICES
}
