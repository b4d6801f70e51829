//! When a camera sees a circle past drifting rocks.
//!
//! Time is cut into blocks, and each block is halved again and again. A span is settled if the
//! circle is hidden by what is surely covered all through it, or is seen past all that may be. So
//! only the moments at which the edge of a shadow goes by are looked at closely.

use super::bias::Bias;
use super::shadow::{Shadow, Target, depth_of};
use super::window::{JUST_AFTER, Seen, Window};
use crate::collision::Lit;
use crate::geometry::{DVec2, Shape};
use crate::lens::Lens;
use crate::level::Rock;
use std::ops::Range;
use std::sync::OnceLock;

// In seconds.
const LONGEST_BLOCK: f64 = 8.0;
/// Shadows that take longer than this to repeat are taken never to.
const LONGEST_CYCLE: f64 = 100.0;
/// How far ahead those are known. After that, the camera is taken to see nothing.
const LONGEST_FORECAST: f64 = 4096.0;
/// The period of a window that does not repeat.
const NEVER: f64 = 1e6;
/// Few searches look further ahead than this.
const USUAL_HORIZON: f64 = 600.0;

/// The shortest spans of a block are a 64th of a second, or less.
pub const MOST_SPANS_A_BLOCK: usize = 512;
/// How many spans a rock's lap is cut into, to find all that it ever hides.
const SPANS_A_LAP: u32 = 256;
/// About how many spans are tried for each second of a circle's windows.
const SPANS_TRIED_A_SECOND: f64 = 12.0;

pub struct Shadows {
    eye: DVec2,
    /// Only if it sweeps.
    lens: Option<Lens>,
    /// Those that ever come into its light.
    rocks: Vec<Rock>,
    /// One for each rock, over its whole lap.
    laps: Vec<Shadow>,
    /// The seconds after which they all repeat.
    cycle: Option<f64>,
    bias: Bias,
    /// A power of two.
    pub spans_a_block: usize,
    block_seconds: f64,
    /// Each is worked out when it is first asked about. Its span 1 is the whole block, and the
    /// halves of span `n` are `2n` and `2n + 1`. Each span has a shadow for each thing that casts one.
    blocks: Vec<OnceLock<Vec<Shadow>>>,
}

/// One circle's way through one block.
struct Descent<'a> {
    block: &'a [Shadow],
    target: &'a Target,
    during: &'a Range<f64>,
    /// In order of time.
    seen: &'a mut Vec<Range<f64>>,
}

impl Shadows {
    /// `lit` is all that the camera ever lights. `None` means that no rock comes into that.
    pub fn of(lit: &Lit, lens: Option<Lens>, rocks: &[Rock], bias: Bias) -> Option<Self> {
        let eye = lit.cone().apex();
        let mut rocks = rocks.to_vec();
        rocks.retain(|rock| is_ever_lit(rock, lit));
        if rocks.is_empty() {
            return None;
        }
        let mut periods: Vec<f64> = rocks.iter().filter_map(Rock::lap_seconds).collect();
        periods.extend(lens.map(|lens| lens.period));
        let cycle = cycle_of(&periods);
        let seconds = cycle.unwrap_or(LONGEST_FORECAST);
        let block_count = (seconds / LONGEST_BLOCK).ceil();
        Some(Self {
            eye,
            lens: lens.filter(|lens| lens.fov.degrees() < 360.0),
            laps: rocks.iter().map(|rock| over_a_lap(rock, eye)).collect(),
            rocks,
            cycle,
            bias,
            spans_a_block: MOST_SPANS_A_BLOCK,
            block_seconds: seconds / block_count,
            blocks: vec![OnceLock::new(); block_count as usize],
        })
    }

    pub fn repeat(&self) -> bool {
        self.cycle.is_some()
    }

    /// In seconds. It is infinite if they never repeat.
    pub fn cycle_seconds(&self) -> f64 {
        self.cycle.unwrap_or(f64::INFINITY)
    }

    /// About how many shadows a long search keeps, for each of a block's shortest spans.
    pub fn kept_a_span(&self) -> f64 {
        let blocks = self.cycle.unwrap_or(USUAL_HORIZON) / self.block_seconds;
        2.0 * blocks * self.caster_count() as f64
    }

    /// About how many shadows are tried to find a lit place's windows up to a time.
    pub fn tried_a_place(&self, until: f64) -> f64 {
        let seconds = until.min(self.cycle.unwrap_or(LONGEST_FORECAST));
        seconds * SPANS_TRIED_A_SECOND * self.caster_count() as f64
    }

    /// `None` means that no rock ever hides any of the circle.
    pub fn target(&self, lit: &Lit, center: DVec2, radius: f64) -> Option<Target> {
        let mut target = Target {
            lit_directions: Vec::new(),
            depth: depth_of(center.distance(self.eye), radius),
        };
        lit.bearings_of(&Shape::disc(center, radius), |from, to| {
            target.lit_directions.push(from.degrees()..to.degrees());
        });
        let mut covers = self.laps.iter().map(|lap| lap.possible);
        let is_shaded = covers.any(|cover| cover.hides_some_of(&target));
        is_shaded.then_some(target)
    }

    /// Adds the windows in which any of a circle is seen. Outside `during`, some may be left out.
    pub fn add_windows(
        &self,
        target: &Target,
        during: &Range<f64>,
        windows: &mut Vec<Window>,
    ) -> Seen {
        let during = match self.cycle {
            Some(cycle) if during.end - during.start >= cycle => 0.0..cycle - JUST_AFTER,
            Some(_) => during.clone(),
            None => during.start..during.end.min(LONGEST_FORECAST - JUST_AFTER),
        };
        let period = self.cycle.unwrap_or(NEVER);
        for span in self.spans_seen(target, &during) {
            let length = span.end - span.start;
            if length + JUST_AFTER >= period {
                return Seen::Always;
            }
            windows.push(Window {
                period,
                start: span.start,
                length,
            });
        }
        Seen::OnlyInWindows
    }

    fn spans_seen(&self, target: &Target, during: &Range<f64>) -> Vec<Range<f64>> {
        let mut seen = Vec::new();
        let first = (during.start / self.block_seconds) as usize;
        let last = (during.end / self.block_seconds) as usize;
        for number in first..=last {
            let index = number % self.blocks.len();
            let mut descent = Descent {
                block: self.blocks[index].get_or_init(|| self.work_out_block(index)),
                target,
                during,
                seen: &mut seen,
            };
            let start = number as f64 * self.block_seconds;
            self.descend(&mut descent, 1, start..start + self.block_seconds);
        }
        seen
    }

    fn descend(&self, descent: &mut Descent, number: usize, span: Range<f64>) {
        if span.end < descent.during.start || span.start > descent.during.end {
            return;
        }
        let count = self.caster_count();
        let shadows = &descent.block[number * count..][..count];
        let target = descent.target;
        let may_be_hidden = target.is_hidden_by(shadows, |shadow| shadow.possible);
        if may_be_hidden && target.is_hidden_by(shadows, |shadow| shadow.sure) {
            return;
        }
        if may_be_hidden && number < self.spans_a_block {
            let middle = span.start.midpoint(span.end);
            self.descend(descent, number * 2, span.start..middle);
            self.descend(descent, number * 2 + 1, middle..span.end);
        } else if !may_be_hidden || self.bias == Bias::Wary {
            match descent.seen.last_mut() {
                Some(last) if span.start <= last.end + JUST_AFTER => last.end = span.end,
                _ => descent.seen.push(span),
            }
        }
    }

    fn caster_count(&self) -> usize {
        self.rocks.len() + usize::from(self.lens.is_some())
    }

    fn work_out_block(&self, index: usize) -> Vec<Shadow> {
        let count = self.caster_count();
        let seconds = self.block_seconds / self.spans_a_block as f64;
        // The first half is filled in below.
        let mut block = vec![self.laps[0]; self.spans_a_block * count];
        for shortest in 0..self.spans_a_block {
            let start = index as f64 * self.block_seconds + shortest as f64 * seconds;
            let span = start..start + seconds;
            for rock in &self.rocks {
                block.push(Shadow::of_rock(rock, self.eye, &span));
            }
            block.extend(self.lens.map(|lens| Shadow::behind_lens(&lens, &span)));
        }
        for number in (1..self.spans_a_block).rev() {
            for caster in 0..count {
                let earlier = block[number * 2 * count + caster];
                let later = block[(number * 2 + 1) * count + caster];
                block[number * count + caster] = earlier.joined(later);
            }
        }
        block
    }
}

/// The least time, of over half a block, that is a whole number of each period.
pub fn cycle_of(periods: &[f64]) -> Option<f64> {
    let slowest = periods.iter().copied().reduce(f64::max);
    let slowest = slowest.unwrap_or(LONGEST_BLOCK);
    let fewest_laps = (LONGEST_BLOCK / 2.0 / slowest).ceil();
    for more_laps in 0..(LONGEST_CYCLE / slowest).min(LONGEST_CYCLE) as u32 {
        let cycle = (fewest_laps + f64::from(more_laps)) * slowest;
        let fits = |period: &f64| (cycle - (cycle / period).round() * period).abs() < JUST_AFTER;
        if periods.iter().all(fits) {
            return Some(cycle);
        }
    }
    None
}

fn spans_of_a_lap(rock: &Rock) -> impl Iterator<Item = Range<f64>> {
    let seconds = rock.lap_seconds().unwrap_or(0.0) / f64::from(SPANS_A_LAP);
    (0..SPANS_A_LAP).map(move |span| f64::from(span) * seconds..f64::from(span + 1) * seconds)
}

fn is_ever_lit(rock: &Rock, lit: &Lit) -> bool {
    let eye = lit.cone().apex();
    spans_of_a_lap(rock).any(|span| {
        let at = rock.position_at(span.start);
        let radius = rock.radius + rock.drift_speed() * (span.end - span.start);
        at.distance(eye) <= lit.cone().range() + radius && lit.reaches(at, radius)
    })
}

fn over_a_lap(rock: &Rock, eye: DVec2) -> Shadow {
    let mut lap = Shadow::of_rock(rock, eye, &(0.0..0.0));
    for span in spans_of_a_lap(rock) {
        lap = lap.joined(Shadow::of_rock(rock, eye, &span));
    }
    lap
}
