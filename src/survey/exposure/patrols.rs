//! When walking guards see a circle, or bump into it.
//!
//! Each patrol is cut into short samples. A sample's cone is widened by as much as the guard turns
//! during it, and the circle is grown by as far as the guard walks, so a sample errs toward "seen".
//! For the favoured thief they are narrowed and shrunk by as much instead.

use super::bias::Bias;
use super::window::Window;
use crate::collision::Lit;
use crate::geometry::{DVec2, Rect, Sector, Shape, Wedge, deg};
use crate::level::{Guard, Level, Patrol};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// The longest that a sample usually lasts, in seconds.
const SAMPLE_SECONDS: f64 = 0.05;
/// For all guards together. Past it, the samples last longer.
const MOST_SAMPLES: f64 = 30_000.0;

pub struct Patrols {
    patrols: Vec<SampledPatrol>,
    sample_seconds: f64,
}

struct SampledPatrol {
    period: f64,
    /// In order of time, and all of one length.
    samples: Vec<Sample>,
    /// Kept apart from the samples, since most are passed over by these alone.
    sample_bounds: Vec<Rect>,
    bounds: Rect,
}

struct Sample {
    lit: Lit,
    /// The same cone with no walls, which is quicker to ask.
    wedge: Wedge,
    /// How far the guard strays from the cone's apex. It is negative for the favoured thief.
    drift: f64,
}

impl Patrols {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        let mut total_seconds = 0.0;
        for guard in &level.guards {
            total_seconds += Patrol::of(guard).period();
        }
        let sample_seconds = SAMPLE_SECONDS.max(total_seconds / MOST_SAMPLES);

        let mut patrols = Vec::new();
        for guard in &level.guards {
            let patrol = Patrol::of(guard);
            if patrol.period() > 0.0 {
                patrols.push(
                    SampledPatrol::new(guard, &patrol, sample_seconds, obstacles, bias).await,
                );
            }
        }
        Self {
            patrols,
            sample_seconds,
        }
    }

    pub fn is_coarse(&self) -> bool {
        self.sample_seconds > SAMPLE_SECONDS
    }

    pub fn periods(&self) -> Vec<f64> {
        self.patrols.iter().map(|patrol| patrol.period).collect()
    }

    pub fn add_windows(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) {
        let area = Shape::disc(center, radius).bounds();
        for patrol in &self.patrols {
            if patrol.bounds.meets(&area) {
                patrol.add_windows(center, radius, &area, windows);
            }
        }
    }
}

impl SampledPatrol {
    async fn new(
        guard: &Guard,
        patrol: &Patrol,
        sample_seconds: f64,
        obstacles: &Obstacles,
        bias: Bias,
    ) -> Self {
        let period = patrol.period();
        let count = (period / sample_seconds).ceil();
        let mut samples = Vec::new();
        let mut timer = SliceTimer::for_slow_steps();
        for index in 0..count as u32 {
            timer.step().await;
            let times = [0.0, 0.5, 1.0].map(|part| (f64::from(index) + part) / count * period);
            samples.push(Sample::new(guard, patrol, times, obstacles, bias));
        }
        let sample_bounds: Vec<Rect> = samples.iter().map(Sample::bounds).collect();
        Self {
            period,
            samples,
            bounds: Rect::holding(sample_bounds.iter().flat_map(Rect::corners)),
            sample_bounds,
        }
    }

    /// Each run of samples that catch the circle makes one window. `area` is the circle's bounds.
    fn add_windows(&self, center: DVec2, radius: f64, area: &Rect, windows: &mut Vec<Window>) {
        let sample_seconds = self.period / self.samples.len() as f64;
        let mut end_of_run = None;
        for (index, bounds) in self.sample_bounds.iter().enumerate() {
            if !bounds.meets(area) || !self.samples[index].catches(center, radius) {
                continue;
            }
            if end_of_run == Some(index)
                && let Some(window) = windows.last_mut()
            {
                window.length += sample_seconds;
            } else {
                windows.push(Window {
                    period: self.period,
                    start: index as f64 * sample_seconds,
                    length: sample_seconds,
                });
            }
            end_of_run = Some(index + 1);
        }
    }
}

impl Sample {
    fn new(
        guard: &Guard,
        patrol: &Patrol,
        [start, middle, end]: [f64; 3],
        obstacles: &Obstacles,
        bias: Bias,
    ) -> Self {
        let (at, facing) = patrol.pose(middle);
        let mut degrees_turned: f64 = 0.0;
        let mut drift: f64 = 0.0;
        for time in [start, end] {
            let (other_at, other_facing) = patrol.pose(time);
            degrees_turned = degrees_turned.max(facing.turn_to(other_facing).degrees().abs());
            drift = drift.max(at.distance(other_at));
        }
        let fov = guard.fov + deg(bias.signed(2.0 * degrees_turned));
        let cone = Sector::clamped(at, guard.range, facing, fov);
        Self {
            lit: obstacles.lit(&cone),
            wedge: Wedge::new(&cone),
            drift: bias.signed(drift),
        }
    }

    /// Round the cone and the guard's own body.
    fn bounds(&self) -> Rect {
        self.wedge
            .bounds()
            .grown(self.drift.max(0.0) + Guard::RADIUS)
    }

    fn catches(&self, center: DVec2, radius: f64) -> bool {
        let radius = radius + self.drift;
        if radius < 0.0 {
            return false;
        }
        let bumps = self.wedge.apex().distance(center) < radius + Guard::RADIUS;
        bumps || (self.wedge.is_near(center, radius) && self.lit.reaches(center, radius))
    }
}
