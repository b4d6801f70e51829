//! When walking guards see a circle, or bump into it.
//!
//! Each patrol is cut into short samples. A sample's cone is widened by as much as the guard turns
//! during it, and the circle is grown by as far as the guard walks, so a sample errs toward "seen".
//! For the favoured thief they are narrowed and shrunk by as much instead.

use super::bias::Bias;
use super::spans::Spans;
use super::window::Window;
use crate::collision::Lit;
use crate::geometry::{DVec2, Rect, Sector, Shape, Wedge, deg};
use crate::level::{Guard, Level, Patrol};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;

pub struct Patrols {
    patrols: Vec<SampledPatrol>,
    coarse: bool,
}

struct SampledPatrol {
    period: f64,
    /// In order of time.
    samples: Vec<Sample>,
    /// Kept apart from the samples, since most are passed over by these alone.
    sample_bounds: Vec<Rect>,
    bounds: Rect,
}

struct Sample {
    /// In seconds.
    span: Range<f64>,
    lit: Lit,
    /// The same cone with no walls, which is quicker to ask.
    wedge: Wedge,
    /// How far the guard strays from the cone's apex. It is negative for the favoured thief.
    drift: f64,
}

impl Patrols {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        let rounds: Vec<Patrol> = level.guards.iter().map(Patrol::of).collect();
        let spans = Spans::of(&rounds);
        let mut patrols = Vec::new();
        for (guard, spans) in level.guards.iter().zip(spans.of_patrols) {
            if !spans.is_empty() {
                patrols.push(SampledPatrol::new(guard, spans, obstacles, bias).await);
            }
        }
        Self {
            patrols,
            coarse: spans.coarse,
        }
    }

    pub fn is_coarse(&self) -> bool {
        self.coarse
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
    async fn new(guard: &Guard, spans: Vec<Range<f64>>, obstacles: &Obstacles, bias: Bias) -> Self {
        let patrol = Patrol::of(guard);
        let period = patrol.period();
        let mut samples = Vec::new();
        let mut timer = SliceTimer::for_slow_steps();
        for span in spans {
            timer.step().await;
            samples.push(Sample::new(guard, &patrol, span, obstacles, bias));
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
        let mut end_of_run = None;
        for (index, bounds) in self.sample_bounds.iter().enumerate() {
            if !bounds.meets(area) || !self.samples[index].catches(center, radius) {
                continue;
            }
            let span = &self.samples[index].span;
            if end_of_run == Some(index)
                && let Some(window) = windows.last_mut()
            {
                window.length = span.end - window.start;
            } else {
                windows.push(Window {
                    period: self.period,
                    start: span.start,
                    length: span.end - span.start,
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
        span: Range<f64>,
        obstacles: &Obstacles,
        bias: Bias,
    ) -> Self {
        let (at, facing) = patrol.pose(span.start.midpoint(span.end));
        let mut degrees_turned: f64 = 0.0;
        let mut drift: f64 = 0.0;
        for time in [span.start, span.end] {
            let (other_at, other_facing) = patrol.pose(time);
            degrees_turned = degrees_turned.max(facing.turn_to(other_facing).degrees().abs());
            drift = drift.max(at.distance(other_at));
        }
        let fov = guard.fov + deg(bias.signed(2.0 * degrees_turned));
        let cone = Sector::clamped(at, guard.range, facing, fov);
        Self {
            span,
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
