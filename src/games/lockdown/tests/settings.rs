//! Ways of setting a puzzle's cameras, and whether they shut the thief out.

use crate::drag::Part;
use crate::games::lockdown::Watchers;
use crate::geometry::deg;
use crate::level::{Camera, Level, Purchase, cost_of};
use crate::platform::run_to_end;
use crate::route::{Verdict, Waypoint, position_at};
use crate::scene::Rng;
use crate::survey::Route;
use crate::time::{TICK, seconds};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::sync::Arc;

const ROUGH_LOOK_TICKS: usize = 10;

/// Judges many settings of one puzzle.
pub struct Thief<'a> {
    level: &'a Level,
    /// A route that beat one setting beats most others, and is far quicker to try than a search.
    known_routes: Vec<Arc<[Waypoint]>>,
}

impl<'a> Thief<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            known_routes: Vec::new(),
        }
    }

    pub fn verdict(&mut self, setting: &[Camera]) -> Verdict {
        let watchers = Watchers::new(self.level, setting);
        let mut known = self.known_routes.iter();
        if known.any(|path| is_unseen(path, &watchers)) {
            return Verdict::Found;
        }
        let level = Level {
            cameras: setting.to_vec(),
            ..self.level.clone()
        };
        let route = run_to_end(Route::search(&level));
        if route.verdict == Verdict::Found {
            self.known_routes.push(route.path);
        }
        route.verdict
    }
}

/// Most routes are seen for a good while, so a rough look saves going through them tick by tick.
fn is_unseen(path: &[Waypoint], watchers: &Watchers) -> bool {
    let last_tick = (path.last().unwrap().time / TICK) as u32;
    for tick in (1..=last_tick).step_by(ROUGH_LOOK_TICKS) {
        let time = seconds(tick);
        if watchers.see_thief(position_at(path, time).unwrap(), time) {
            return false;
        }
    }
    watchers.first_glimpse(path).is_none()
}

pub fn solution(level: &Level) -> Vec<Camera> {
    level.cameras.iter().map(Camera::solved).collect()
}

/// Any place, facing and timing, with as much of the budget spent as can be.
pub fn random_setting(level: &Level, rng: &mut Rng) -> Vec<Camera> {
    let mut setting = level.cameras.clone();
    for camera in &mut setting {
        if let Some(rail) = camera.mount {
            camera.at = rail.at(rng.random());
        }
        camera.lens.facing = deg(rng.random_range(0.0..360.0));
        if camera.may_change(Part::Phase) {
            camera.lens.phase = rng.random();
        }
    }
    let mut order: Vec<usize> = (0..setting.len()).collect();
    order.shuffle(rng);
    for index in order {
        setting[index].pricing.purchase = Purchase::Bought;
        if !level.allows(&setting) {
            setting[index].pricing.purchase = Purchase::ForSale;
        }
    }
    spend_on_range(level, &mut setting, rng);
    assert!(level.allows(&setting));
    setting
}

/// Shares out the money that is left.
fn spend_on_range(level: &Level, setting: &mut [Camera], rng: &mut Rng) {
    let shares: Vec<f64> = setting.iter().map(|_| rng.random()).collect();
    let all_shares: f64 = shares.iter().sum();
    let left = u64::from(level.budget).saturating_sub(cost_of(setting)) as f64;
    for (camera, share) in setting.iter_mut().zip(shares) {
        if camera.may_change(Part::Range) {
            let money = (left * share / all_shares).floor();
            camera.lens.range += money / f64::from(camera.pricing.range_price);
        }
    }
}

/// With one part moved by so many units, degrees or turns of its dial.
pub fn nudged(mut camera: Camera, part: Part, by: f64) -> Camera {
    match (part, camera.mount) {
        (Part::Position, Some(rail)) => {
            let along = (rail.end() - rail.start()).normalize();
            camera.at = rail.nearest(camera.at + along * by);
        }
        (Part::Facing, _) => camera.lens.facing += deg(by),
        (Part::Phase, _) => camera.lens.phase += by,
        (Part::Range, _) => camera.lens.range += by,
        _ => {}
    }
    camera
}
