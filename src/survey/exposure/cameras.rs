//! When watchers that stay in one place see a circle. A standing guard counts as a fixed camera.
//!
//! Walls cut each camera's whole sweep once. That gives the directions in which a circle can be
//! seen, and the sweep's sine is then solved for the times when the cone points that way. Where
//! a rock may come between, `shadows` finds the times instead.

use super::alarm::Alarm;
use super::bias::Bias;
use super::shadow::Target;
use super::shadows::{MOST_SPANS_A_BLOCK, Shadows};
use super::sweep::{add_sweep_windows, has_solvable_sweep};
use super::window::{Seen, Window};
use crate::collision::{Body, BodySet, Layers, Lit, Tag};
use crate::geometry::{DVec2, Rect, Sector, Shape, Wedge};
use crate::lens::Lens;
use crate::level::{Awake, Guard, Level, Patrol};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;

/// For all cameras together. About 200 MB. Past it, time is cut less finely.
const MOST_SHADOWS_KEPT: f64 = 4e6;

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
    awake: Awake,
    shadows: Option<Shadows>,
}

impl Cameras {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        let mut cameras = Self::default();
        let mut timer = SliceTimer::for_slow_steps();
        for camera in &level.cameras {
            timer.step().await;
            let view = cameras.add(camera.at, camera.lens, obstacles);
            if level.game.has_rocks() {
                let sweeping = Some(camera.lens).filter(has_solvable_sweep);
                view.shadows = Shadows::of(&view.lit, sweeping, &level.rocks, bias);
            }
            if level.game.is_blind_spot() {
                view.awake = camera.awake;
            }
        }
        cameras.bound_shadows_kept();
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

    fn add(&mut self, at: DVec2, lens: Lens, obstacles: &Obstacles) -> &mut View {
        let cone = lens.swept(at);
        let tag = Tag(self.views.len() as u32);
        self.bounds.insert(Body::new(cone.bounds()).tagged(tag));
        let lit = obstacles.lit(&cone);
        let ends = [-1.0, 1.0].map(|side| {
            let facing = lens.facing + lens.half_sweep() * side;
            Wedge::new(&Sector::clamped(at, lens.range, facing, lens.fov))
        });
        self.views.push_mut(View {
            lens,
            lit,
            swept: Wedge::new(&cone),
            ends,
            awake: Awake::Always,
            shadows: None,
        })
    }

    fn bound_shadows_kept(&mut self) {
        let kept_a_span: f64 = self.shadows().map(Shadows::kept_a_span).sum();
        let mut spans = MOST_SPANS_A_BLOCK;
        while spans > 1 && kept_a_span * spans as f64 > MOST_SHADOWS_KEPT {
            spans /= 2;
        }
        for view in &mut self.views {
            if let Some(shadows) = &mut view.shadows {
                shadows.spans_a_block = spans;
            }
        }
    }

    fn shadows(&self) -> impl Iterator<Item = &Shadows> {
        self.views.iter().filter_map(|view| view.shadows.as_ref())
    }

    /// If not, a place's windows take longer to find the further ahead they go.
    pub fn windows_repeat(&self) -> bool {
        self.shadows().all(Shadows::repeat)
    }

    /// The most seconds that any camera's shadows take to repeat. `None` means that there are none.
    pub fn longest_shadow_cycle(&self) -> Option<f64> {
        self.shadows().map(Shadows::cycle_seconds).reduce(f64::max)
    }

    /// About how many shadows it takes to find a place's windows up to a time.
    pub fn shadows_a_place(&self, until: f64) -> f64 {
        let tried = self.shadows().map(|shadows| shadows.tried_a_place(until));
        tried.sum()
    }

    pub fn some_wake_with_alarm(&self) -> bool {
        self.views.iter().any(|view| view.awake == Awake::OnAlarm)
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

    /// Of those that ever see some of a circle.
    pub fn periods_within(&self, center: DVec2, radius: f64) -> Vec<f64> {
        let mut periods = Vec::new();
        self.visit_near(&Shape::disc(center, radius).bounds(), |view| {
            if has_solvable_sweep(&view.lens) && view.lit.reaches(center, radius) {
                periods.push(view.lens.period);
            }
        });
        periods
    }

    pub fn lit_regions(&self) -> impl Iterator<Item = &Lit> {
        self.views.iter().map(|view| &view.lit)
    }

    /// Those that may see some of an area all the time.
    pub fn constant_over(&self, area: &Rect) -> ConstantWatch<'_> {
        let center = area.center();
        let radius = area.size().length() / 2.0;
        let mut watch = ConstantWatch::default();
        self.visit_near(area, |view| {
            if view.awake == Awake::Always && view.may_always_see(center, radius) {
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

    /// Adds the windows in which any of a circle is seen. Outside `during`, some may be left out.
    pub fn add_windows(
        &self,
        center: DVec2,
        radius: f64,
        during: &Range<f64>,
        alarm: Alarm,
        windows: &mut Vec<Window>,
    ) -> Seen {
        if touches_guard(&self.standing_guards, center, radius) {
            return Seen::Always;
        }
        let mut seen = Seen::OnlyInWindows;
        self.visit_near(&Shape::disc(center, radius).bounds(), |view| {
            let is_awake = view.awake == Awake::Always || alarm == Alarm::Sounded;
            if is_awake && seen != Seen::Always {
                seen = match view.shaded(center, radius) {
                    Some((shadows, target)) => shadows.add_windows(&target, during, windows),
                    None => view.add_windows(center, radius, windows),
                };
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
                && view.shaded(center, radius).is_none()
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

    /// `None` unless some rock may hide some of the circle.
    fn shaded(&self, center: DVec2, radius: f64) -> Option<(&Shadows, Target)> {
        let shadows = self.shadows.as_ref()?;
        if !self.swept.is_near(center, radius) {
            return None;
        }
        Some((shadows, shadows.target(&self.lit, center, radius)?))
    }

    /// As if there were no rocks.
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
