//! Trying out ways to watch a room, and keeping the one that suits the difficulty.

use super::chance::pick;
use super::cover::add_cover;
use super::request::Difficulty;
use super::site::Site;
use super::theme::RoomStyle;
use super::trim::add_trim;
use super::watchers::Watch;
use super::yards::{Yard, add_turrets};
use crate::geometry::{Rect, Shape};
use crate::level::{Guard, Level};
use crate::route::Waypoint;
use crate::scene::Rng;
use crate::survey::{Obstacles, rough_path};

/// A room is tried with a thief this wide and this slow, which leaves a person room for error.
const CLUMSY_RADIUS: f64 = 0.62;
const CLUMSY_SPEED: f64 = 3.5;
/// Most proposals see a doorway or miss the way, and are dropped with no search.
const MOST_PROPOSALS: u32 = 120;
const MOST_SEARCHES: u32 = 9;
/// A proposal that holds the thief up for less than this, in seconds, is only scenery.
const LEAST_DELAY: f64 = 0.4;

pub struct Trial<'a> {
    pub style: &'a RoomStyle,
    pub difficulty: Difficulty,
    /// A guard would come upon a thief who had not yet moved.
    pub is_first_room: bool,
}

struct Tried {
    site: Site,
    /// How far its delay is from the one wanted, in seconds.
    error: f64,
}

impl Trial<'_> {
    /// The room with drifting rocks, if any way was found to give it some.
    pub async fn with_rocks(&self, mut bare: Site, rng: &mut Rng) -> Option<Site> {
        make_clumsy(&mut bare);
        let propose = |site: &mut Site, rng: &mut Rng| {
            pick(rng, &Yard::ALL).add_to(site, self.difficulty, rng);
            add_turrets(site, rng);
            add_trim(site, self.style, rng);
        };
        self.best_proposal(&bare, propose, rng).await
    }

    /// The room with cover, sweeps and guards. If none of those suits it, it is left unwatched.
    pub async fn with_cover(&self, mut bare: Site, rng: &mut Rng) -> Site {
        make_clumsy(&mut bare);
        add_cover(&mut bare, self.style, rng);
        let has_no_guards = self.is_first_room || bare.is_outpost();
        let mut watches = Watch::all_for(self.difficulty).to_vec();
        watches.retain(|watch| !(watch.has_guards() && has_no_guards));
        let mut unwatched = bare.clone();
        add_trim(&mut unwatched, self.style, rng);

        let propose = |site: &mut Site, rng: &mut Rng| {
            pick(rng, &watches).add_to(site, self.difficulty, rng);
            keep_trim_off_watchers(site);
            if site.is_outpost() {
                add_turrets(site, rng);
            }
            add_trim(site, self.style, rng);
        };
        let watched = self.best_proposal(&bare, propose, rng).await;
        watched.unwrap_or(unwatched)
    }

    async fn best_proposal(
        &self,
        bare: &Site,
        propose: impl Fn(&mut Site, &mut Rng),
        rng: &mut Rng,
    ) -> Option<Site> {
        let direct = rough_path(&bare.level, f64::INFINITY).await?;
        let direct_seconds = direct.last()?.time;
        let wanted_delay = self.difficulty.between(1.0, 6.5);
        let deadline = direct_seconds + 1.5 * wanted_delay + 4.0;
        let mut best: Option<Tried> = None;
        let mut searches = 0;
        for _ in 0..MOST_PROPOSALS {
            let is_close = best
                .as_ref()
                .is_some_and(|best| best.error < 0.2 * wanted_delay);
            if is_close || searches == MOST_SEARCHES {
                break;
            }
            let mut site = bare.clone();
            propose(&mut site, rng);
            site.level.place_cameras();
            if !is_sensible(&site, &direct) {
                continue;
            }
            searches += 1;
            let Some(path) = rough_path(&site.level, deadline).await else {
                continue;
            };
            let delay = path.last()?.time - direct_seconds;
            let error = (delay - wanted_delay).abs();
            if delay >= LEAST_DELAY && best.as_ref().is_none_or(|best| error < best.error) {
                best = Some(Tried { site, error });
            }
        }
        best.map(|best| best.site)
    }
}

fn make_clumsy(site: &mut Site) {
    site.level.thief.radius = CLUMSY_RADIUS;
    site.level.thief.speed = CLUMSY_SPEED;
}

fn keep_trim_off_watchers(site: &mut Site) {
    let mut areas = Vec::new();
    for camera in &site.level.cameras {
        areas.push(Rect::holding([camera.at]).grown(1.0));
    }
    for (from, to) in site.level.guards.iter().flat_map(Guard::legs) {
        areas.push(Rect::holding([from, to]).grown(Guard::RADIUS + 0.1));
    }
    for area in areas {
        site.reserve(area);
    }
}

/// Every camera sees some of the direct way and no refuge, no guard walks into anything, and an
/// outpost's room has a gun.
fn is_sensible(site: &Site, direct: &[Waypoint]) -> bool {
    let level: &Level = &site.level;
    let obstacles = Obstacles::of(level);
    for camera in &level.cameras {
        let lit = obstacles.lit(&camera.lens.swept(camera.at));
        let sees = |shape: Shape| lit.sees(&shape).is_some();
        let sees_refuge = site.refuges.iter().any(|refuge| sees((*refuge).into()));
        if sees_refuge || !direct.iter().any(|step| sees(Shape::disc(step.at, 1.0))) {
            return false;
        }
    }
    let mut legs = level.guards.iter().flat_map(Guard::legs);
    let is_armed = !site.is_outpost() || !level.tanks.is_empty();
    is_armed && legs.all(|(from, to)| obstacles.can_walk(from, to, Guard::RADIUS + 0.1))
}
