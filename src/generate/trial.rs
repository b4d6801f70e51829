//! Trying out ways to watch a room, and keeping the one that suits the difficulty.

use super::cover::{add_cover, add_crates};
use super::request::Difficulty;
use super::scheme::Scheme;
use super::site::Site;
use super::theme::RoomStyle;
use super::trim::add_trim;
use super::yards::add_turrets;
use crate::geometry::{Rect, Shape};
use crate::level::{Guard, Level, Rock};
use crate::route::Waypoint;
use crate::scene::Rng;
use crate::survey::{Obstacles, rough_path};

/// A room is tried with a thief this wide and this slow, which leaves a person room for error.
const CLUMSY_RADIUS: f64 = 0.62;
const CLUMSY_SPEED: f64 = 3.5;
/// For each scheme. Most proposals see a doorway or miss the way, and are dropped with no search.
const MOST_PROPOSALS: u32 = 40;
const MOST_SEARCHES: u32 = 3;
/// With so many schemes that work, the best is kept even if it is not near the delay wanted.
const MOST_SCHEMES: u32 = 2;
/// A proposal that holds the thief up for less than this, in seconds, is only scenery.
const LEAST_DELAY: f64 = 0.4;

pub struct Trial<'a> {
    style: &'a RoomStyle,
    difficulty: Difficulty,
    bare: Layout,
    with_cover: Layout,
}

/// A room that nothing watches yet.
struct Layout {
    site: Site,
    /// The shortest way through it. It is not empty.
    direct: Vec<Waypoint>,
}

pub struct Tried {
    pub site: Site,
    pub scheme: Scheme,
    /// How far its delay is from the one wanted, as a share of that.
    error: f64,
}

impl Layout {
    async fn of(site: Site) -> Option<Self> {
        let direct = rough_path(&site.level, f64::INFINITY).await?;
        (!direct.is_empty()).then_some(Self { site, direct })
    }

    fn seconds(&self) -> f64 {
        self.direct[self.direct.len() - 1].time
    }
}

impl<'a> Trial<'a> {
    /// `None` if the room cannot be crossed even so.
    pub async fn new(
        mut bare: Site,
        style: &'a RoomStyle,
        difficulty: Difficulty,
        rng: &mut Rng,
    ) -> Option<Self> {
        make_clumsy(&mut bare);
        let mut with_cover = bare.clone();
        add_cover(&mut with_cover, style, rng);
        Some(Self {
            style,
            difficulty,
            bare: Layout::of(bare).await?,
            with_cover: Layout::of(with_cover).await?,
        })
    }

    /// `used` has the schemes of the rooms before it.
    pub async fn watched(&self, used: &[Scheme], rng: &mut Rng) -> Option<Tried> {
        let mut best: Option<Tried> = None;
        let mut working = 0;
        for scheme in Scheme::all_for(&self.bare.site, self.style, self.difficulty, used, rng) {
            let Some(tried) = self.best_proposal(scheme, rng).await else {
                continue;
            };
            if tried.error < 0.5 {
                return Some(tried);
            }
            if best.as_ref().is_none_or(|best| tried.error < best.error) {
                best = Some(tried);
            }
            working += 1;
            if working == MOST_SCHEMES {
                break;
            }
        }
        best
    }

    pub fn unwatched(&self, rng: &mut Rng) -> Site {
        let mut site = self.with_cover.site.clone();
        add_trim(&mut site, self.style, rng);
        site
    }

    async fn best_proposal(&self, scheme: Scheme, rng: &mut Rng) -> Option<Tried> {
        let layout = match scheme {
            Scheme::Watch(_) => &self.with_cover,
            Scheme::Yard(_) => &self.bare,
        };
        let wanted_delay = self.difficulty.between(1.2, 6.0);
        let deadline = layout.seconds() + 1.5 * wanted_delay + 4.0;
        let mut best: Option<Tried> = None;
        let mut searches = 0;
        for _ in 0..MOST_PROPOSALS {
            let is_close = best.as_ref().is_some_and(|best| best.error < 0.25);
            if is_close || searches == MOST_SEARCHES {
                break;
            }
            let site = self.proposal(scheme, layout, rng);
            if !is_sensible(&site, &layout.direct) {
                continue;
            }
            searches += 1;
            let Some(path) = rough_path(&site.level, deadline).await else {
                continue;
            };
            let delay = path.last()?.time - layout.seconds();
            let error = (delay / wanted_delay - 1.0).abs();
            if delay >= LEAST_DELAY && best.as_ref().is_none_or(|best| error < best.error) {
                best = Some(Tried {
                    site,
                    scheme,
                    error,
                });
            }
        }
        best
    }

    fn proposal(&self, scheme: Scheme, layout: &Layout, rng: &mut Rng) -> Site {
        let mut site = layout.site.clone();
        match scheme {
            Scheme::Watch(watch) => {
                watch.add_to(&mut site, &layout.direct, self.difficulty, rng);
                keep_trim_off_watchers(&mut site);
            }
            Scheme::Yard(yard) => yard.add_to(&mut site, self.difficulty, rng),
        }
        if site.is_outpost() {
            add_turrets(&mut site, rng);
        }
        add_trim(&mut site, self.style, rng);
        if let Scheme::Yard(_) = scheme {
            add_crates(&mut site, rng);
        }
        site.level.place_cameras();
        site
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

/// Every camera sees some of the direct way and no refuge, no guard walks into anything, no rock
/// passes over a refuge or the gem, and an outpost's room has a gun.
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
    if level.rocks.iter().any(|rock| is_in_the_way(rock, site)) {
        return false;
    }
    let mut legs = level.guards.iter().flat_map(Guard::legs);
    let is_armed = !site.is_outpost() || !level.tanks.is_empty();
    is_armed && legs.all(|(from, to)| obstacles.can_walk(from, to, Guard::RADIUS + 0.1))
}

fn is_in_the_way(rock: &Rock, site: &Site) -> bool {
    const MOMENTS: u32 = 24;
    let lap = rock.lap_seconds().unwrap_or_default();
    for moment in 0..MOMENTS {
        let at = rock.position_at(lap * f64::from(moment) / f64::from(MOMENTS));
        let is_near = |area: &Rect| area.nearest(at).distance(at) < rock.radius;
        if site.refuges.iter().chain(&site.landmarks).any(is_near) {
            return true;
        }
    }
    false
}
