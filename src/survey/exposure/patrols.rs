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

/// How many samples in a row share one box, by which they are all passed over.
const SAMPLES_A_GROUP: usize = 16;
/// If two samples so far apart both catch the wary thief, those between are taken to, which saves
/// most of the tests. It would have little use for so brief a gap.
const SAMPLES_A_LEAP: usize = 6;
/// In seconds, from the end of the one to the start of the other.
const LONGEST_LEAP: f64 = 0.26;
/// How far the box round a sample's light may stand off from it, in world units.
const BOUNDS_ERROR: f64 = 0.05;

pub struct Patrols {
    patrols: Vec<SampledPatrol>,
    coarse: bool,
}

struct SampledPatrol {
    bias: Bias,
    period: f64,
    /// In order of time.
    samples: Vec<Sample>,
    /// Round each [`SAMPLES_A_GROUP`] of them.
    group_bounds: Vec<Rect>,
    bounds: Rect,
    /// How many samples' bounds lie over a place on the floor, on average.
    depth: f64,
}

struct Sample {
    /// In seconds.
    span: Range<f64>,
    lit: Lit,
    /// Round the light and the guard's own body.
    bounds: Rect,
    /// The same cone with no walls, which is quicker to ask.
    wedge: Wedge,
    /// How far the guard strays from the cone's apex. It is negative for the favoured thief.
    drift: f64,
}

impl Patrols {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        let rounds: Vec<Patrol> = level.guards.iter().map(Patrol::of).collect();
        let spans = Spans::of(&rounds, walls_in_range(level));
        let mut patrols = Vec::new();
        for (guard, spans) in level.guards.iter().zip(spans.of_patrols) {
            if !spans.is_empty() {
                let samples = samples_of(guard, spans, obstacles, bias).await;
                patrols.push(SampledPatrol::new(samples, level.size, bias));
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

    /// Of those that may come over an area.
    pub fn periods_over(&self, area: &Rect) -> Vec<f64> {
        let over = self.patrols.iter().filter(|it| it.bounds.meets(area));
        over.map(|patrol| patrol.period).collect()
    }

    /// About how many samples it takes to find a place's windows up to a time.
    pub fn samples_a_place(&self, until: f64) -> f64 {
        let mut samples = 0.0;
        for patrol in &self.patrols {
            samples += patrol.depth * (until / patrol.period).min(1.0);
        }
        samples
    }

    pub fn lit_regions(&self) -> impl Iterator<Item = &Lit> {
        let samples = self.patrols.iter().flat_map(|patrol| &patrol.samples);
        samples.map(|sample| &sample.lit)
    }

    /// Adds the windows in which a circle is caught. Outside `during`, some may be left out.
    pub fn add_windows(
        &self,
        center: DVec2,
        radius: f64,
        during: &Range<f64>,
        windows: &mut Vec<Window>,
    ) {
        let area = Shape::disc(center, radius).bounds();
        for patrol in &self.patrols {
            if !patrol.bounds.meets(&area) {
                continue;
            }
            for indices in patrol.samples_during(during) {
                patrol.add_windows(center, radius, indices, windows);
            }
        }
    }
}

/// About how many pieces of wall the furthest-seeing guard's cone has to be cut by.
fn walls_in_range(level: &Level) -> f64 {
    let pieces: usize = level.walls.iter().map(|wall| wall.pieces().len()).sum();
    let ranges = level.guards.iter().map(|guard| guard.range);
    let in_range = DVec2::splat(ranges.fold(0.0, f64::max)).min(level.size);
    pieces as f64 * (in_range / level.size).element_product()
}

async fn samples_of(
    guard: &Guard,
    spans: Vec<Range<f64>>,
    obstacles: &Obstacles,
    bias: Bias,
) -> Vec<Sample> {
    let patrol = Patrol::of(guard);
    let mut samples = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for span in spans {
        timer.step().await;
        samples.push(Sample::new(guard, &patrol, span, obstacles, bias));
    }
    samples
}

fn bounds_of(samples: &[Sample]) -> Rect {
    Rect::holding(samples.iter().flat_map(|sample| sample.bounds.corners()))
}

impl SampledPatrol {
    fn new(samples: Vec<Sample>, floor: DVec2, bias: Bias) -> Self {
        let mut depth = 0.0;
        for sample in &samples {
            depth += (sample.bounds.size().min(floor) / floor).element_product();
        }
        Self {
            bias,
            period: samples.last().map_or(0.0, |last| last.span.end),
            group_bounds: samples.chunks(SAMPLES_A_GROUP).map(bounds_of).collect(),
            bounds: bounds_of(&samples),
            depth,
            samples,
        }
    }

    /// The indices of the samples that a span of time meets. It may run on into the next round.
    fn samples_during(&self, during: &Range<f64>) -> [Range<usize>; 2] {
        if during.end - during.start >= self.period {
            return [0..self.samples.len(), 0..0];
        }
        let start = during.start.rem_euclid(self.period);
        let end = start + (during.end - during.start);
        let count_begun_by = |time| self.samples.partition_point(|it| it.span.start <= time);
        let first = self.samples.partition_point(|it| it.span.end < start);
        let in_next_round = count_begun_by(end - self.period).min(first);
        [first..count_begun_by(end), 0..in_next_round]
    }

    /// Each run of samples that catch the circle makes one window.
    fn add_windows(
        &self,
        center: DVec2,
        radius: f64,
        indices: Range<usize>,
        windows: &mut Vec<Window>,
    ) {
        let area = Shape::disc(center, radius).bounds();
        let mut index = indices.start;
        while index < indices.end {
            let group = index / SAMPLES_A_GROUP;
            let group_end = indices.end.min((group + 1) * SAMPLES_A_GROUP);
            let catches = |sample: &Sample| sample.catches(center, radius);
            if self.group_bounds[group].meets(&area)
                && let Some(offset) = self.samples[index..group_end].iter().position(catches)
            {
                let first = index + offset;
                let run = self.run_from(&self.samples[first..indices.end], catches);
                let start = run[0].span.start;
                windows.push(Window {
                    period: self.period,
                    start,
                    length: run[run.len() - 1].span.end - start,
                });
                index = first + run.len() + 1;
            } else {
                index = group_end;
            }
        }
    }

    /// The first of `samples`, which catches, and those in a row after it that do.
    fn run_from<'a>(
        &self,
        samples: &'a [Sample],
        catches: impl Fn(&Sample) -> bool,
    ) -> &'a [Sample] {
        let mut last = 0;
        while self.bias == Bias::Wary
            && let Some(later) = samples.get(last + SAMPLES_A_LEAP)
            && later.span.start - samples[last].span.end <= LONGEST_LEAP
            && catches(later)
        {
            last += SAMPLES_A_LEAP;
        }
        while samples.get(last + 1).is_some_and(&catches) {
            last += 1;
        }
        &samples[..=last]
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
        let lit = obstacles.lit(&cone);
        let corners = lit.outline(BOUNDS_ERROR).into_iter().chain([at]);
        Self {
            span,
            bounds: Rect::holding(corners).grown(BOUNDS_ERROR + drift + Guard::RADIUS),
            lit,
            wedge: Wedge::new(&cone),
            drift: bias.signed(drift),
        }
    }

    #[inline]
    fn catches(&self, center: DVec2, radius: f64) -> bool {
        let radius = radius + self.drift;
        if radius < 0.0 {
            return false;
        }
        let bumps = self.wedge.apex().distance_squared(center) < (radius + Guard::RADIUS).powi(2);
        bumps
            || (self.wedge.is_near(center, radius)
                && self.bounds.grown(radius).covers(center)
                && self.lit.reaches(center, radius))
    }
}
