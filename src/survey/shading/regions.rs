//! The floor that is seen sometimes, and always, as patches that do not overlap.
//!
//! The floor is cut into thin strips. In each, the edges of the lit regions are put in order, and a
//! patch runs from an edge where the shade changes to the next. Its sides are those very edges, so
//! it stays sharp at any zoom, and it grows through the strips for as long as they bound it.

use crate::frame::{Ink, Paint};
use crate::geometry::{DVec2, Sector, Shape, deg, xy};
use crate::level::Level;
use crate::survey::cones::{WatcherCone, cones_ever, sleeps};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::sync::Arc;

/// Of equal height. Where two edges cross, a patch may be out by half of that.
const STRIPS: f64 = 600.0;
/// The strips are cut again at the ends of so many of the longest edges.
const EXACT_EDGES: usize = 300;
const FEWEST_STRIPS: f64 = 100.0;
/// In all strips together. Past it there are fewer strips.
const MOST_CROSSINGS: f64 = 2e6;
/// How far a region's polygon may stray from its curves, as a fraction of the cone's range.
const CURVE_ERROR: f64 = 5e-4;
/// Regions with a narrower gap between them, in world units, have none.
const SEAM: f64 = 1e-7;

/// Each is a list of patches, with four corners to a patch.
#[derive(Clone, Debug, Default)]
pub struct SeenRegions {
    pub sometimes: Arc<[DVec2]>,
    pub always: Arc<[DVec2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shade {
    Sometimes,
    Always,
}

struct Edge {
    bottom: DVec2,
    top: DVec2,
    shade: Shade,
    /// 1 if its region lies to its right, or else -1.
    winding: i32,
}

/// The floor between two edges, which are given by their indices.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    left: usize,
    right: usize,
    shade: Shade,
}

impl SeenRegions {
    pub const SOMETIMES: Paint = Paint::Wash(Ink::Light, 68);
    pub const ALWAYS: Paint = Paint::Wash(Ink::Light, 108);

    pub async fn of(level: &Level) -> Self {
        let edges = edges_of(level).await;
        let heights = strip_heights(&edges, level.size.y);
        let mut patches = Patches::default();
        let mut waiting = edges.iter().enumerate().peekable();
        let mut crossings = Vec::new();
        let mut timer = SliceTimer::for_slow_steps();
        for strip in heights.windows(2) {
            timer.step().await;
            let middle = strip[0].midpoint(strip[1]);
            while let Some((index, _)) = waiting.next_if(|(_, edge)| edge.bottom.y <= middle) {
                crossings.push((0.0, index));
            }
            crossings.retain_mut(|(x, index)| {
                *x = edges[*index].x_at(middle);
                edges[*index].top.y > middle
            });
            // They are nearly in order from the strip below, which this sort is quick at.
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            patches.go_on_with(spans_between(&crossings, &edges), strip[0], &edges);
        }
        patches.go_on_with(Vec::new(), level.size.y, &edges);
        Self {
            sometimes: patches.sometimes.into(),
            always: patches.always.into(),
        }
    }
}

impl Edge {
    /// Beyond its ends, it is that of the end.
    fn x_at(&self, y: f64) -> f64 {
        let fraction = (y - self.bottom.y) / (self.top.y - self.bottom.y);
        self.bottom.x + (self.top.x - self.bottom.x) * fraction.clamp(0.0, 1.0)
    }
}

#[derive(Default)]
struct Patches {
    /// Those that are still growing, with the height at which each began.
    open: Vec<(Span, f64)>,
    sometimes: Vec<DVec2>,
    always: Vec<DVec2>,
}

impl Patches {
    /// Takes the spans of the strip that starts at `y`, and ends each patch that is not among them.
    fn go_on_with(&mut self, spans: Vec<Span>, y: f64, edges: &[Edge]) {
        let mut below = std::mem::take(&mut self.open);
        for span in spans {
            let continued = below.iter().position(|(open, _)| *open == span);
            self.open
                .push(continued.map_or((span, y), |index| below.swap_remove(index)));
        }
        for (span, bottom) in below {
            let corner = |edge: usize, y| xy(edges[edge].x_at(y), y);
            let corners = match span.shade {
                Shade::Sometimes => &mut self.sometimes,
                Shade::Always => &mut self.always,
            };
            corners.extend([corner(span.left, bottom), corner(span.right, bottom)]);
            corners.extend([corner(span.right, y), corner(span.left, y)]);
        }
    }
}

/// `crossings` are the x and the index of each edge that crosses a strip, from left to right.
fn spans_between(crossings: &[(f64, usize)], edges: &[Edge]) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut depths = [0, 0];
    let mut open: Option<(Shade, usize)> = None;
    for together in crossings.chunk_by(|a, b| b.0 - a.0 < SEAM) {
        for &(_, index) in together {
            depths[edges[index].shade as usize] += edges[index].winding;
        }
        let darkest_first = [Shade::Always, Shade::Sometimes];
        let shade = darkest_first
            .into_iter()
            .find(|shade| depths[*shade as usize] > 0);
        if shade == open.map(|(shade, _)| shade) {
            continue;
        }
        let (_, edge) = together[0];
        if let Some((shade, left)) = open {
            spans.push(Span {
                left,
                right: edge,
                shade,
            });
        }
        open = shade.map(|shade| (shade, edge));
    }
    spans
}

/// From the floor's bottom to its top.
fn strip_heights(edges: &[Edge], floor_height: f64) -> Vec<f64> {
    let total_rise: f64 = edges.iter().map(|edge| edge.top.y - edge.bottom.y).sum();
    let affordable = MOST_CROSSINGS * floor_height / total_rise;
    let count = affordable.clamp(FEWEST_STRIPS, STRIPS).floor();
    let height_of = |index| floor_height * f64::from(index) / count;
    let mut heights: Vec<f64> = (0..=count as u32).map(height_of).collect();

    let mut longest: Vec<&Edge> = edges.iter().collect();
    if longest.len() > EXACT_EDGES {
        let length = |edge: &Edge| edge.top.distance_squared(edge.bottom);
        longest.select_nth_unstable_by(EXACT_EDGES, |a, b| length(b).total_cmp(&length(a)));
        longest.truncate(EXACT_EDGES);
    }
    for edge in longest {
        heights.extend([edge.bottom.y, edge.top.y].map(|y| y.clamp(0.0, floor_height)));
    }
    heights.sort_by(f64::total_cmp);
    heights.dedup_by(|upper, lower| *upper - *lower < SEAM);
    heights
}

/// Those of every lit region, lowest first.
async fn edges_of(level: &Level) -> Vec<Edge> {
    let obstacles = Obstacles::of(level);
    let outline_of = |cone: &Sector| {
        let range = cone.range().min(level.size.length());
        obstacles.lit(cone).outline(range * CURVE_ERROR)
    };
    let mut edges = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    let cones = cones_ever(level);
    for seen in &cones {
        timer.step().await;
        add_edges(&mut edges, &outline_of(&seen.cone), Shade::Sometimes);
    }
    for poses in cones.windows(2) {
        timer.step().await;
        for notch in notches_between(&poses[0], &poses[1], &obstacles) {
            add_edges(&mut edges, &notch, Shade::Sometimes);
        }
    }
    for cone in cones_always(level) {
        timer.step().await;
        add_edges(&mut edges, &outline_of(&cone), Shade::Always);
    }
    edges.sort_by(|a, b| a.bottom.y.total_cmp(&b.bottom.y));
    edges
}

/// `corners` must go anticlockwise.
fn add_edges(edges: &mut Vec<Edge>, corners: &[DVec2], shade: Shade) {
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        if from.y > to.y {
            edges.push(Edge {
                bottom: to,
                top: from,
                shade,
                winding: 1,
            });
        } else {
            edges.push(Edge {
                bottom: from,
                top: to,
                shade,
                winding: -1,
            });
        }
    }
}

/// A walking guard's poses leave a saw edge down each side of the walk. These triangles fill it.
fn notches_between(
    pose: &WatcherCone,
    next: &WatcherCone,
    obstacles: &Obstacles,
) -> Vec<[DVec2; 3]> {
    let step = next.cone.apex() - pose.cone.apex();
    let is_walking = step != DVec2::ZERO && pose.cone.facing() == next.cone.facing();
    if pose.watcher != next.watcher || !is_walking || pose.cone.fov().degrees() >= 180.0 {
        return Vec::new();
    }
    let mut notches = Vec::new();
    for side in [-0.5, 0.5] {
        let tip = next.cone.rim(next.cone.fov() * side);
        let inner = tip.move_towards(next.cone.apex(), step.length());
        let sees_its_tip = |cone: &Sector| {
            let just_inside = cone.rim(cone.fov() * side).move_towards(cone.apex(), 1e-3);
            obstacles.lit(cone).sees(&Shape::dot(just_inside)).is_some()
        };
        if sees_its_tip(&pose.cone) && sees_its_tip(&next.cone) {
            notches.push(if side < 0.0 {
                [tip - step, tip, inner]
            } else {
                [tip, tip - step, inner]
            });
        }
    }
    notches
}

/// What a sweep never leaves, and what a guard who stands still looks at.
fn cones_always(level: &Level) -> Vec<Sector> {
    let mut cones = Vec::new();
    for camera in &level.cameras {
        let lens = camera.lens;
        let mut width = lens.fov.degrees();
        if width < 360.0 {
            width -= lens.sweep.degrees().abs();
        }
        if width > 0.0 && !sleeps(camera, level) {
            cones.push(Sector::clamped(
                camera.at,
                lens.range,
                lens.facing,
                deg(width),
            ));
        }
    }
    for guard in &level.guards {
        if let [at] = guard.path[..] {
            cones.push(guard.lens(guard.facing).sector(at, 0.0));
        }
    }
    cones
}
