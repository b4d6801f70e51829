//! When is a circle at a given place seen? The answer repeats, so it is a few periodic windows.

use crate::collision::{Index, Lit};
use crate::geometry::{Angle, DVec2, Rect, Sector, Shape, Wedge, deg};
use crate::lens::Lens;
use crate::level::{Guard, Level, Patrol};
use std::f64::consts::TAU;

/// Seconds between the samples of a patrol. Each is widened to cover the time round it.
const PATROL_STEP: f64 = 0.05;
/// For all guards together.
const MOST_PATROL_SAMPLES: f64 = 30_000.0;
/// A sweep quicker or wider than this is taken to watch all that it passes, all the time.
const QUICKEST_PERIOD: f64 = 0.2;
const WIDEST_SWEEP: f64 = 3600.0;

/// Seen from `start` for `length` seconds, and again every `period`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    period: f64,
    start: f64,
    length: f64,
}

impl Window {
    /// How long ago it last opened.
    fn age(&self, time: f64) -> f64 {
        let since = time - self.start;
        since - (since / self.period).floor() * self.period
    }

    pub fn covers(&self, time: f64) -> bool {
        self.age(time) <= self.length
    }
}

/// The first unseen stretch from `time` on, cut off at `horizon`.
pub(super) fn safe_stretch(windows: &[Window], mut time: f64, horizon: f64) -> Option<(f64, f64)> {
    while let Some(open) = windows.iter().find(|window| window.covers(time)) {
        time += open.length - open.age(time) + 1e-6;
        if time >= horizon || open.length >= open.period {
            return None;
        }
    }
    let end = windows
        .iter()
        .map(|window| time + window.period - window.age(time))
        .fold(horizon, f64::min);
    (time < horizon).then_some((time, end))
}

struct Glance {
    lit: Lit,
    wedge: Wedge,
    /// How far the guard strays from the cone's apex during this sample.
    drift: f64,
}

struct Round {
    period: f64,
    glances: Vec<Glance>,
    /// Each glance's bounds, apart, since most are passed over.
    bounds: Vec<Rect>,
    all: Rect,
}

pub(super) struct Watch {
    /// Cameras and standing guards, each with all that it ever lights.
    cameras: Vec<(Lens, Lit)>,
    index: Index,
    posts: Vec<DVec2>,
    rounds: Vec<Round>,
    /// Some watcher was taken to see much more than it does.
    pub coarse: bool,
}

impl Watch {
    pub fn of(level: &Level) -> Self {
        let walls = level.opaque();
        let patrols: Vec<(&Guard, Patrol)> = level
            .guards
            .iter()
            .map(|guard| (guard, Patrol::of(guard)))
            .collect();
        let (standing, walking): (Vec<_>, Vec<_>) = patrols
            .iter()
            .partition(|(_, patrol)| patrol.period() == 0.0);
        let posts: Vec<(DVec2, Lens)> = standing
            .iter()
            .map(|(guard, patrol)| (patrol.pose(0.0).0, guard.lens(guard.facing)))
            .collect();
        let lenses = level
            .cameras
            .iter()
            .map(|camera| (camera.at, camera.lens))
            .chain(posts.iter().copied());
        let cameras: Vec<(Lens, Lit)> = lenses
            .map(|(at, lens)| (lens, walls.lit(&lens.swept(at))))
            .collect();
        let step = PATROL_STEP.max(
            walking
                .iter()
                .map(|(_, patrol)| patrol.period())
                .sum::<f64>()
                / MOST_PATROL_SAMPLES,
        );
        let rounds = walking.iter().map(|(guard, patrol)| {
            let count = (patrol.period() / step).ceil();
            let glances: Vec<Glance> = (0..count as u32)
                .map(|sample| {
                    let [before, (at, facing), after] = [0.0, 0.5, 1.0].map(|part| {
                        patrol.pose((f64::from(sample) + part) / count * patrol.period())
                    });
                    let turn = facing
                        .turn_to(before.1)
                        .degrees()
                        .abs()
                        .max(facing.turn_to(after.1).degrees().abs());
                    let cone =
                        Sector::clamped(at, guard.range, facing, guard.fov + deg(2.0 * turn));
                    Glance {
                        lit: walls.lit(&cone),
                        wedge: Wedge::new(&cone),
                        drift: at.distance(before.0).max(at.distance(after.0)),
                    }
                })
                .collect();
            let bounds: Vec<Rect> = glances
                .iter()
                .map(|glance| glance.wedge.bounds().grown(glance.drift + Guard::RADIUS))
                .collect();
            Round {
                period: patrol.period(),
                all: Rect::holding(bounds.iter().flat_map(Rect::corners)),
                glances,
                bounds,
            }
        });
        Self {
            index: Index::of(&cameras, |(_, lit)| lit.cone().bounds()),
            coarse: step > PATROL_STEP
                || cameras
                    .iter()
                    .any(|(lens, _)| lens.sweeps() && !can_be_timed(lens)),
            posts: posts.iter().map(|(at, _)| *at).collect(),
            rounds: rounds.collect(),
            cameras,
        }
    }

    /// The periods of everything that moves.
    pub fn periods(&self) -> impl Iterator<Item = f64> + '_ {
        let sweeps = self
            .cameras
            .iter()
            .filter(|(lens, _)| can_be_timed(lens))
            .map(|(lens, _)| lens.period);
        sweeps.chain(self.rounds.iter().map(|round| round.period))
    }

    /// All the windows for a circle, or `None` if it is always seen.
    pub fn windows(&self, center: DVec2, radius: f64) -> Option<Vec<Window>> {
        let mut windows = Vec::new();
        self.by_cameras(center, radius, &mut windows)?;
        self.by_patrols(center, radius, &mut windows);
        Some(windows)
    }

    /// Adds the windows of cameras and standing guards. `None` means that it is always seen.
    pub fn by_cameras(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) -> Option<()> {
        let mut always = self
            .posts
            .iter()
            .any(|post| post.distance(center) < radius + Guard::RADIUS);
        let body = Shape::disc(center, radius);
        self.index
            .query(&body.bounds(), crate::collision::Layers::ALL, |camera| {
                let (lens, lit) = &self.cameras[camera];
                if always || lit.cone().apex().distance(center) > lens.range + radius {
                    return;
                }
                if can_be_timed(lens) {
                    lit.bearings_of(&body, |from, to| {
                        always |= add_sweep(lens, from, to, windows).is_none()
                    });
                } else {
                    always = lit.reaches(center, radius);
                }
            });
        (!always).then_some(())
    }

    /// Adds the windows in which a walking guard sees the circle or bumps into it.
    pub fn by_patrols(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) {
        let area = Shape::disc(center, radius).bounds();
        for round in self.rounds.iter().filter(|round| round.all.meets(&area)) {
            let (step, mut last) = (round.period / round.glances.len() as f64, None);
            for sample in
                (0..round.glances.len()).filter(|sample| round.bounds[*sample].meets(&area))
            {
                let Glance { lit, wedge, drift } = &round.glances[sample];
                let radius = radius + drift;
                if wedge.apex().distance(center) < radius + Guard::RADIUS
                    || (wedge.is_near(center, radius) && lit.reaches(center, radius))
                {
                    match windows.last_mut().filter(|_| last == Some(sample)) {
                        Some(window) => window.length += step,
                        None => windows.push(Window {
                            period: round.period,
                            start: sample as f64 * step,
                            length: step,
                        }),
                    }
                    last = Some(sample + 1);
                }
            }
        }
    }
}

fn can_be_timed(lens: &Lens) -> bool {
    lens.sweeps() && lens.period >= QUICKEST_PERIOD && lens.sweep.degrees().abs() <= WIDEST_SWEEP
}

/// Adds the windows in which a sweeping cone covers any of the directions `from..to`, by solving
/// its sine. `None` means that it always does.
fn add_sweep(lens: &Lens, from: Angle, to: Angle, windows: &mut Vec<Window>) -> Option<()> {
    let middle = lens.facing.turn_to((from + to) * 0.5).degrees();
    let (half, swing) = (
        (to - from + lens.fov).degrees() / 2.0,
        lens.sweep.degrees().abs() / 2.0,
    );
    let phase = lens.phase.rem_euclid(1.0) + if lens.sweep < Angle::ZERO { 0.5 } else { 0.0 };
    let turns = (swing / 360.0) as i32 + 1;
    for center in (-turns..=turns).map(|turn| middle + 360.0 * f64::from(turn)) {
        let (low, high) = ((center - half) / swing, (center + half) / swing);
        if half >= 180.0 || (low <= -1.0 && high >= 1.0) {
            return None;
        }
        if low <= 1.0 && high >= -1.0 {
            let [enter, leave] = [low, high].map(|sine| libm::asin(sine.clamp(-1.0, 1.0)) / TAU);
            let window = |start: f64| Window {
                period: lens.period,
                start: (start - phase) * lens.period,
                length: (leave - enter) * lens.period,
            };
            windows.extend([window(enter), window(0.5 - leave)]);
        }
    }
    Some(())
}
