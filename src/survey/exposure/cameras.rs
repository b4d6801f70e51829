//! When watchers that stay in one place see a circle. A standing guard counts as a fixed camera.
//!
//! Walls cut each camera's whole sweep once. That gives the directions in which a circle can be
//! seen, and the sweep's sine is then solved for the times when the cone points that way.

use super::look::{Look, When};
use super::window::{Seen, Window};
use crate::collision::{Body, BodySet, Layers, Lit, Tag};
use crate::geometry::{Angle, DVec2, Rect, Sector, Shape, Wedge};
use crate::lens::Lens;
use crate::level::{Guard, Level, Patrol};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::f64::consts::TAU;

/// A sweep quicker than this, in seconds, is taken to watch all that it passes, all the time.
const QUICKEST_PERIOD: f64 = 0.2;
/// So is one wider than this, in degrees.
const WIDEST_SWEEP: f64 = 3600.0;

#[derive(Default)]
pub struct Cameras {
    views: Vec<View>,
    /// The bounds of each view, tagged with its index.
    bounds: BodySet,
    standing_guards: Vec<DVec2>,
}

struct View {
    lens: Lens,
    /// All that it ever lights.
    lit: Lit,
    /// The same with no walls, which is quicker to ask.
    swept: Wedge,
    /// Its cone at the two ends of its sweep.
    ends: [Wedge; 2],
}

impl Cameras {
    pub async fn of(level: &Level, obstacles: &Obstacles) -> Self {
        let mut cameras = Self::default();
        let mut timer = SliceTimer::for_slow_steps();
        for camera in &level.cameras {
            timer.step().await;
            cameras.add(camera.at, camera.lens, obstacles);
        }
        for guard in &level.guards {
            timer.step().await;
            let patrol = Patrol::of(guard);
            if patrol.period() == 0.0 {
                let (at, _) = patrol.pose(0.0);
                cameras.add(at, guard.lens(guard.facing), obstacles);
                cameras.standing_guards.push(at);
            }
        }
        cameras.bounds.index_still_bodies();
        cameras
    }

    fn add(&mut self, at: DVec2, lens: Lens, obstacles: &Obstacles) {
        let cone = lens.swept(at);
        let tag = Tag(self.views.len() as u32);
        self.bounds.insert(Body::new(cone.bounds()).tagged(tag));
        let lit = obstacles.lit(&cone);
        let ends = [-1.0, 1.0].map(|side| {
            let facing = lens.facing + lens.half_sweep() * side;
            Wedge::new(&Sector::clamped(at, lens.range, facing, lens.fov))
        });
        self.views.push(View {
            lens,
            lit,
            swept: Wedge::new(&cone),
            ends,
        });
    }

    pub fn is_coarse(&self) -> bool {
        let mut lenses = self.views.iter().map(|view| &view.lens);
        lenses.any(|lens| lens.sweeps() && !has_solvable_sweep(lens))
    }

    pub fn periods(&self) -> Vec<f64> {
        let mut periods = Vec::new();
        for view in &self.views {
            if has_solvable_sweep(&view.lens) {
                periods.push(view.lens.period);
            }
        }
        periods
    }

    pub fn looks(&self) -> impl Iterator<Item = Look<'_>> {
        self.views.iter().map(|view| Look {
            lit: &view.lit,
            when: if has_solvable_sweep(&view.lens) {
                When::Swept(view.lens)
            } else {
                When::Always
            },
        })
    }

    /// Those that may see some of an area all the time.
    pub fn constant_over(&self, area: &Rect) -> ConstantWatch<'_> {
        let center = area.center();
        let radius = area.size().length() / 2.0;
        let mut watch = ConstantWatch::default();
        self.visit_near(area, |view| {
            if view.may_always_see(center, radius) {
                watch.views.push(view);
            }
        });
        for &guard in &self.standing_guards {
            if guard.distance(center) < radius + Guard::RADIUS {
                watch.standing_guards.push(guard);
            }
        }
        watch
    }

    /// Adds the windows in which any of a circle is seen.
    pub fn add_windows(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) -> Seen {
        if touches_guard(&self.standing_guards, center, radius) {
            return Seen::Always;
        }
        let mut seen = Seen::OnlyInWindows;
        self.visit_near(&Shape::disc(center, radius).bounds(), |view| {
            if seen != Seen::Always {
                seen = view.add_windows(center, radius, windows);
            }
        });
        seen
    }

    fn visit_near<'a>(&'a self, area: &Rect, mut visit: impl FnMut(&'a View)) {
        self.bounds.near(area, Layers::ALL, |_, body| {
            if let Some(Tag(index)) = body.tag() {
                visit(&self.views[index as usize]);
            }
        });
    }
}

/// The watchers that may see some of one area all the time.
#[derive(Default)]
pub struct ConstantWatch<'a> {
    views: Vec<&'a View>,
    standing_guards: Vec<DVec2>,
}

impl ConstantWatch<'_> {
    pub fn is_empty(&self) -> bool {
        self.views.is_empty() && self.standing_guards.is_empty()
    }

    /// Whether one watcher sees some of a circle in the area all the time.
    pub fn always_sees(&self, center: DVec2, radius: f64) -> bool {
        if touches_guard(&self.standing_guards, center, radius) {
            return true;
        }
        self.views.iter().any(|view| {
            view.may_always_see(center, radius)
                && view.add_windows(center, radius, &mut Vec::new()) == Seen::Always
        })
    }
}

fn touches_guard(guards: &[DVec2], center: DVec2, radius: f64) -> bool {
    let mut guards = guards.iter();
    guards.any(|guard| guard.distance(center) < radius + Guard::RADIUS)
}

impl View {
    /// A quick test, which never misses.
    fn may_always_see(&self, center: DVec2, radius: f64) -> bool {
        if self.lens.sweeps() && !has_solvable_sweep(&self.lens) {
            return true;
        }
        self.ends.iter().all(|end| end.is_near(center, radius))
    }

    fn add_windows(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) -> Seen {
        if !self.swept.is_near(center, radius) {
            return Seen::OnlyInWindows;
        }
        let mut seen = Seen::OnlyInWindows;
        if has_solvable_sweep(&self.lens) {
            let circle = Shape::disc(center, radius);
            self.lit.bearings_of(&circle, |from, to| {
                if add_sweep_windows(&self.lens, from, to, windows) == Seen::Always {
                    seen = Seen::Always;
                }
            });
        } else if self.lit.reaches(center, radius) {
            seen = Seen::Always;
        }
        seen
    }
}

fn has_solvable_sweep(lens: &Lens) -> bool {
    lens.sweeps() && lens.period >= QUICKEST_PERIOD && lens.sweep.degrees().abs() <= WIDEST_SWEEP
}

/// Adds the windows in which a sweeping cone covers any of the directions `from..to`.
///
/// The cone is turned from its facing by `swing × sin(TAU × (time / period + phase))`. It covers
/// one of the directions while that is within `tolerance` of their middle.
fn add_sweep_windows(lens: &Lens, from: Angle, to: Angle, windows: &mut Vec<Window>) -> Seen {
    // All in degrees.
    let middle = lens.facing.turn_to((from + to) * 0.5).degrees();
    let tolerance = (to - from + lens.fov).degrees() / 2.0;
    let swing = lens.half_sweep().degrees();
    if tolerance >= 180.0 {
        return Seen::Always;
    }

    let mut phase = lens.phase.rem_euclid(1.0);
    if lens.sweep < Angle::ZERO {
        phase += 0.5;
    }
    // A wide sweep passes the same direction on several laps.
    let laps = (swing / 360.0) as i32 + 1;
    for lap in -laps..=laps {
        let target = middle + 360.0 * f64::from(lap);
        let low_sine = (target - tolerance) / swing;
        let high_sine = (target + tolerance) / swing;
        if low_sine <= -1.0 && high_sine >= 1.0 {
            return Seen::Always;
        }
        if low_sine <= 1.0 && high_sine >= -1.0 {
            let enter = fraction_of_period(low_sine);
            let leave = fraction_of_period(high_sine);
            // Once on the way out, and once on the way back.
            for start in [enter, 0.5 - leave] {
                windows.push(Window {
                    period: lens.period,
                    start: (start - phase) * lens.period,
                    length: (leave - enter) * lens.period,
                });
            }
        }
    }
    Seen::OnlyInWindows
}

/// When a rising sine wave has this value, from -0.25 to 0.25.
fn fraction_of_period(sine: f64) -> f64 {
    libm::asin(sine.clamp(-1.0, 1.0)) / TAU
}
