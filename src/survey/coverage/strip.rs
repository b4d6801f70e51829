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

pub struct Strips {
    /// From the bottom up.
    pub all: Vec<Strip>,
    /// There are fewer than usual.
    pub coarse: bool,
}

pub struct Strip {
    /// The y of its middle line.
    middle: f64,
    pub height: f64,
    /// In no order.
    pub crossings: Vec<Crossing>,
}

/// Where a strip's middle line, going right, enters or leaves an outline.
#[derive(Clone, Copy)]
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
        let mut timer = SliceTimer::for_quick_steps();
        for outline in outlines {
            for edge in outline.edges() {
                timer.step().await;
                strips.add_crossings(edge, outline.region, level.size.x);
            }
        }
        strips
    }

    fn add_crossings(&mut self, Edge { from, to }: Edge, region: Region, floor_width: f64) {
        let first = self.count_below(from.y.min(to.y));
        let end = self.count_below(from.y.max(to.y));
        for strip in &mut self.all[first..end] {
            let x = from.x + (to.x - from.x) * (strip.middle - from.y) / (to.y - from.y);
            strip.crossings.push(Crossing {
                x: x.clamp(0.0, floor_width),
                region,
                // Outlines run anticlockwise, so their left sides run down.
                enters: to.y < from.y,
            });
        }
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
            crossings: Vec::new(),
        }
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
