//! All that a camera may do besides turning: stand along its rail and, in Lockdown, time its sweep
//! and pay for range.

use super::sight::{STEP_DEGREES, Walk, facings_that_see};
use crate::aim::track::Track;
use crate::collision::Lit;
use crate::drag::Part;
use crate::geometry::{Angle, Sector, deg, round_to};
use crate::level::{Camera, Faces, Game, Level, Purchase};
use crate::survey::{Obstacles, SliceTimer};
use std::ops::Range;

/// In world units.
const PLACE_SPACING: f64 = 0.25;
const RANGE_SPACING: f64 = 0.2;
const MOST_RANGES: f64 = 30.0;
const PHASES: u32 = 20;

/// A camera that may be changed.
pub struct Choices {
    /// In the level.
    pub index: usize,
    /// The first is how it was found.
    pub stances: Vec<Stance>,
    /// What can be seen from each place with each range, and the stances that share it.
    views: Vec<(Lit, Range<usize>)>,
}

pub struct Stance {
    /// Bought, and not yet turned.
    camera: Camera,
    pub cost: u64,
    pub sightings: Vec<Sighting>,
}

/// A run of turns after which a stance sees a route, in steps.
pub struct Sighting {
    pub route: u16,
    pub turns: Range<u8>,
}

impl Choices {
    /// Its places are further apart if there would be many more than `most` stances.
    pub async fn new(level: &Level, index: usize, obstacles: &Obstacles, most: usize) -> Self {
        let mut given = level.cameras[index];
        if level.is_for_sale(&given) {
            given.pricing.purchase = Purchase::Bought;
        }
        let ranges = ranges(level, &given);
        let phases = phases(level, &given);
        let most_places = (most / ranges.len() / phases.len()).max(1);
        let mut choices = Self {
            index,
            stances: Vec::new(),
            views: Vec::new(),
        };
        let mut timer = SliceTimer::for_slow_steps();
        for mut camera in placed(level, given, most_places) {
            for &range in &ranges {
                timer.step().await;
                camera.lens.range = range;
                let first = choices.stances.len();
                for &phase in &phases {
                    camera.lens.phase = phase;
                    choices.stances.push(Stance {
                        camera,
                        cost: camera.cost(),
                        sightings: Vec::new(),
                    });
                }
                let all_round = Sector::clamped(camera.at, range, Angle::ZERO, Angle::FULL_TURN);
                choices
                    .views
                    .push((obstacles.lit(&all_round), first..choices.stances.len()));
            }
        }
        choices
    }

    /// Returns whether any stance sees it.
    pub async fn add_route(&mut self, route: u16, walk: &Walk) -> bool {
        let mut is_seen = false;
        let mut timer = SliceTimer::for_slow_steps();
        for (lit, stances) in &self.views {
            timer.step().await;
            let glimpses = walk.glimpses(lit);
            if glimpses.is_empty() {
                continue;
            }
            for stance in &mut self.stances[stances.clone()] {
                for run in facings_that_see(&glimpses, &stance.camera.lens) {
                    let turns = run.start as u8..run.end as u8;
                    stance.sightings.push(Sighting { route, turns });
                    is_seen = true;
                }
            }
        }
        is_seen
    }
}

impl Stance {
    pub fn turned(&self, steps: u8) -> Camera {
        let mut camera = self.camera;
        if steps > 0 {
            let degrees = camera.lens.facing.degrees() + f64::from(steps) * STEP_DEGREES;
            camera.lens.facing = deg(round_to(degrees.rem_euclid(360.0), 1000.0));
        }
        camera
    }

    pub fn routes_seen(&self, steps: u8) -> impl Iterator<Item = usize> {
        let sightings = self.sightings.iter();
        let seen = sightings.filter(move |sighting| sighting.turns.contains(&steps));
        seen.map(|sighting| usize::from(sighting.route))
    }
}

/// Where it is, and then along its rail.
fn placed(level: &Level, given: Camera, most: usize) -> Vec<Camera> {
    let mut cameras = vec![given];
    let Some(rail) = given.mount else {
        return cameras;
    };
    let faces = Faces::of(level);
    let track = Track::Rail(rail);
    for along in track.stops(PLACE_SPACING.max(track.length() / most as f64)) {
        let typed_at = track.place(along);
        if level.floor().area.covers(typed_at) {
            let at = faces.camera_place(typed_at);
            cameras.push(Camera {
                typed_at,
                at,
                ..given
            });
        }
    }
    cameras
}

/// Its own, and then any that it could be given.
fn ranges(level: &Level, given: &Camera) -> Vec<f64> {
    let mut ranges = vec![given.lens.range];
    if level.game != Game::Lockdown || !given.may_change(Part::Range) {
        return ranges;
    }
    let across_floor = level.size.length().floor();
    if level.budget == 0 {
        ranges.push(across_floor.max(given.lens.range));
        return ranges;
    }
    let money = level.budget.saturating_sub(given.pricing.price);
    let price = f64::from(given.pricing.range_price);
    let affordable = f64::from(money) / price;
    let shortest = given.shortest_range();
    let span = affordable.min(across_floor) - shortest;
    let spacing = RANGE_SPACING.max(span / MOST_RANGES);
    ranges.push(shortest);
    for step in 1..=(span / spacing) as u32 {
        // Money is whole, and the game sells no more range than it pays for.
        let money = ((shortest + f64::from(step) * spacing) * price).round();
        ranges.push(((money / price * 1000.0).floor() / 1000.0).max(shortest));
    }
    ranges.dedup();
    ranges
}

/// Its own, and then any that it could be given.
fn phases(level: &Level, given: &Camera) -> Vec<f64> {
    let mut phases = vec![given.lens.phase];
    if level.game == Game::Lockdown && given.may_change(Part::Phase) {
        for step in 1..PHASES {
            let phase = given.lens.phase + f64::from(step) / f64::from(PHASES);
            phases.push(round_to(phase.rem_euclid(1.0), 1000.0));
        }
    }
    phases
}
