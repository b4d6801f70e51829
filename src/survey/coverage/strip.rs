//! Cuts the floor into horizontal strips, and finds where outlines cross the middle of each.

use super::outline::{Edge, Outline, Region, solid_pieces};
use crate::level::Level;
use crate::survey::slice_timer::SliceTimer;

/// How many strips of equal height there are. They are cut again at the top and bottom of every
/// wall and at every level edge, so that straight walls are measured exactly.
const EVEN_STRIPS: f64 = 1200.0;
const FEWEST_STRIPS: f64 = 20.0;
/// In all strips together. Past it there are fewer strips.
const MOST_CROSSINGS: f64 = 8e6;
/// Cuts nearer together than this, in world units, are one.
const THINNEST_STRIP: f64 = 1e-9;
/// How many of a strip's last spans a new one may be joined to.
const RECENT_SPANS: usize = 3;

pub struct Strips {
    /// From the bottom up.
    pub all: Vec<Strip>,
    /// There are fewer than usual.
    pub coarse: bool,
}

pub struct Strip {
    /// The y of its middle line.
    pub middle: f64,
    pub height: f64,
    /// In no order.
    spans: Vec<Span>,
    /// Where the outline that is being added crosses the line.
    pending: Vec<f64>,
}

/// A stretch of a strip's middle line that is in a region.
struct Span {
    left: f64,
    right: f64,
    region: Region,
}

/// Where a strip's middle line, going right, enters or leaves a span.
pub struct Crossing {
    pub x: f64,
    pub region: Region,
    pub enters: bool,
}

impl Strips {
    pub async fn across(level: &Level, outlines: &[Outline]) -> Self {
        let floor_height = level.size.y;
        let affordable = affordable_strips(outlines, floor_height).await;
        let mut cuts = cuts_at_corners(level, outlines).await;
        let coarse = cuts.len() as f64 + EVEN_STRIPS > affordable;
        if coarse {
            cuts.clear();
        }
        let even_strips = affordable.clamp(FEWEST_STRIPS, EVEN_STRIPS).floor();
        for cut in 0..=even_strips as u32 {
            cuts.push(floor_height * (f64::from(cut) / even_strips));
        }
        tidy(&mut cuts, floor_height);

        let mut strips = Self {
            all: cuts.windows(2).map(Strip::between).collect(),
            coarse,
        };
        let mut timer = SliceTimer::for_slow_steps();
        for outline in outlines {
            timer.step().await;
            strips.add(outline, level.size.x);
        }
        strips
    }

    fn add(&mut self, outline: &Outline, floor_width: f64) {
        let Some(first_edge) = outline.edges().next() else {
            return;
        };
        let mut below = self.count_below(first_edge.from.y);
        let mut crossed = below..below;
        for Edge { from, to } in outline.edges() {
            let below_from = below;
            below = self.count_below_from(below, to.y);
            crossed = crossed.start.min(below)..crossed.end.max(below);
            let slope = (to.x - from.x) / (to.y - from.y);
            for strip in &mut self.all[below.min(below_from)..below.max(below_from)] {
                let x = from.x + (strip.middle - from.y) * slope;
                strip.pending.push(x.clamp(0.0, floor_width));
            }
        }
        for strip in &mut self.all[crossed] {
            strip.close_outline(outline.region);
        }
    }

    /// Steps from a `count` that is known, which costs no more than the crossings on the way.
    fn count_below_from(&self, mut count: usize, y: f64) -> usize {
        while count < self.all.len() && self.all[count].middle < y {
            count += 1;
        }
        while count > 0 && self.all[count - 1].middle >= y {
            count -= 1;
        }
        count
    }

    fn count_below(&self, y: f64) -> usize {
        self.all.partition_point(|strip| strip.middle < y)
    }
}

impl Strip {
    fn between(cuts: &[f64]) -> Self {
        Self {
            middle: (cuts[0] + cuts[1]) / 2.0,
            height: cuts[1] - cuts[0],
            spans: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Pairs off the pending crossings. A guard's pose mostly overlaps the one before, and joining
    /// the two here leaves far less to sort.
    fn close_outline(&mut self, region: Region) {
        self.pending.sort_unstable_by(f64::total_cmp);
        for &[left, right] in self.pending.as_chunks().0 {
            let mut recent = self.spans.iter_mut().rev().take(RECENT_SPANS);
            match recent.find(|it| it.region == region && it.left <= right && left <= it.right) {
                Some(span) => {
                    span.left = span.left.min(left);
                    span.right = span.right.max(right);
                }
                None => self.spans.push(Span {
                    left,
                    right,
                    region,
                }),
            }
        }
        self.pending.clear();
    }

    /// From left to right.
    pub fn crossings(&self) -> Vec<Crossing> {
        let mut crossings = Vec::with_capacity(self.spans.len() * 2);
        for span in &self.spans {
            for (x, enters) in [(span.left, true), (span.right, false)] {
                let region = span.region;
                crossings.push(Crossing { x, region, enters });
            }
        }
        crossings.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
        crossings
    }
}

/// How many strips would hold [`MOST_CROSSINGS`] between them.
async fn affordable_strips(outlines: &[Outline], floor_height: f64) -> f64 {
    let mut crossings_a_strip = 0.0;
    let mut timer = SliceTimer::for_quick_steps();
    for outline in outlines {
        timer.step().await;
        for Edge { from, to } in outline.edges() {
            let rise = to.y.clamp(0.0, floor_height) - from.y.clamp(0.0, floor_height);
            crossings_a_strip += rise.abs() / floor_height;
        }
    }
    MOST_CROSSINGS / f64::max(crossings_a_strip, 1.0)
}

/// Each y at which a wall begins or ends, or an outline has a level edge.
async fn cuts_at_corners(level: &Level, outlines: &[Outline]) -> Vec<f64> {
    let mut cuts = Vec::new();
    for piece in solid_pieces(level) {
        let bounds = piece.bounds();
        cuts.extend([bounds.min().y, bounds.max().y]);
    }
    let mut timer = SliceTimer::for_quick_steps();
    for outline in outlines {
        timer.step().await;
        for Edge { from, to } in outline.edges() {
            if from.y == to.y {
                cuts.push(from.y);
            }
        }
    }
    tidy(&mut cuts, level.size.y);
    cuts
}

/// Leaves the cuts that are on the floor, in order and each once.
fn tidy(cuts: &mut Vec<f64>, floor_height: f64) {
    cuts.retain(|y| (0.0..=floor_height).contains(y));
    cuts.sort_by(f64::total_cmp);
    cuts.dedup_by(|upper, lower| *upper - *lower < THINNEST_STRIP);
}
