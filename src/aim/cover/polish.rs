//! Turning and sliding one camera at a time by ever smaller steps, while the true score rises.

use super::goals::score;
use super::light::Light;
use super::problem::{Pose, Problem};
use crate::geometry::{DVec2, deg};
use crate::survey::SliceTimer;

/// Each is a turn in degrees, and a slide as a share of the distance between sites.
const STEPS: [(f64, f64); 5] = [
    (4.0, 0.5),
    (1.6, 0.2),
    (0.7, 0.08),
    (0.3, 0.03),
    (0.1, 0.01),
];
/// In steps of turn and of slide. Both at once keep an edge of the cone on a corner.
const DIRECTIONS: [(f64, f64); 8] = [
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.0, 1.0),
    (0.0, -1.0),
    (1.0, 1.0),
    (-1.0, -1.0),
    (1.0, -1.0),
    (-1.0, 1.0),
];
const MOST_SWEEPS: usize = 4;
const MOST_MOVES_A_STEP: usize = 40;
/// In points: of a move that is worth making, and of a sweep that is worth following with another.
const LEAST_MOVE_GAIN: f64 = 1e-6;
const LEAST_SWEEP_GAIN: f64 = 0.01;

pub struct Polisher<'a> {
    problem: &'a Problem<'a>,
    pub light: Light<'a>,
    cones: Vec<Cone>,
    timer: SliceTimer,
}

struct Cone {
    pose: Pose,
    outline: Vec<DVec2>,
}

/// A cone, and the score with it lit.
struct Trial {
    cone: Cone,
    score: f64,
}

impl<'a> Polisher<'a> {
    pub async fn new(problem: &'a Problem<'a>, poses: &[Pose]) -> Self {
        let mut polisher = Self {
            problem,
            light: Light::new(problem),
            cones: Vec::new(),
            timer: SliceTimer::for_slow_steps(),
        };
        for &pose in poses {
            polisher.timer.step().await;
            if let Some(cone) = polisher.cone(pose) {
                polisher
                    .light
                    .switch_on(polisher.cones.len(), &cone.outline);
                polisher.cones.push(cone);
            }
        }
        polisher
    }

    pub fn poses(&self) -> Vec<Pose> {
        self.cones.iter().map(|cone| cone.pose).collect()
    }

    pub fn score(&self) -> f64 {
        score(&self.problem.goals, &self.light.seen)
    }

    pub async fn polish(&mut self) {
        for _ in 0..MOST_SWEEPS {
            let before = self.score();
            for camera in 0..self.cones.len() {
                self.light.switch_off(camera, &self.cones[camera].outline);
                if let Some(better) = self.best_near(self.cones[camera].pose).await {
                    self.cones[camera] = better;
                }
                self.light.switch_on(camera, &self.cones[camera].outline);
            }
            if self.score() - before < LEAST_SWEEP_GAIN {
                return;
            }
        }
    }

    /// How much the score would fall without each camera.
    pub async fn losses(&mut self) -> Vec<f64> {
        let with_all = self.score();
        let mut losses = Vec::new();
        for camera in 0..self.cones.len() {
            self.timer.step().await;
            self.light.switch_off(camera, &self.cones[camera].outline);
            losses.push(with_all - self.score());
            self.light.switch_on(camera, &self.cones[camera].outline);
        }
        losses
    }

    async fn best_near(&mut self, pose: Pose) -> Option<Cone> {
        let mut best = self.trial(pose)?;
        let spacing = self.problem.site_spacing();
        for (turn, slide) in STEPS {
            for _ in 0..MOST_MOVES_A_STEP {
                self.timer.step().await;
                match self.better_neighbour(&best, turn, slide * spacing) {
                    Some(better) => best = better,
                    None => break,
                }
            }
        }
        // A camera is not moved for nothing.
        if let Some(first_pose) = self.problem.mover_at(pose.site).first_pose()
            && let Some(unmoved) = self.trial(first_pose)
            && unmoved.score > best.score - LEAST_MOVE_GAIN
        {
            best = unmoved;
        }
        Some(best.cone)
    }

    fn better_neighbour(&self, best: &Trial, turn: f64, slide: f64) -> Option<Trial> {
        for (turns, slides) in DIRECTIONS {
            let mut pose = best.cone.pose;
            pose.facing += deg(turns * turn);
            pose.slide += slides * slide;
            if let Some(trial) = self.trial(pose)
                && trial.score > best.score + LEAST_MOVE_GAIN
            {
                return Some(trial);
            }
        }
        None
    }

    fn trial(&self, pose: Pose) -> Option<Trial> {
        let cone = self.cone(pose)?;
        let score = score(&self.problem.goals, &self.light.seen_with(&cone.outline));
        Some(Trial { cone, score })
    }

    fn cone(&self, pose: Pose) -> Option<Cone> {
        let camera = self.problem.camera(pose)?;
        let outline = self.problem.outline(&camera.lens.swept(camera.at));
        Some(Cone { pose, outline })
    }
}
