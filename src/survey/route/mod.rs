//! The search through space and time for a way past all the loot to the exit, unseen.

mod errands;
mod lattice;
mod search;
mod smooth;
mod timetable;
mod walled;

use super::watch::Watch;
use crate::collision::Walls;
use crate::games::stealth::Stealth;
use crate::geometry::{round_to, short};
use crate::level::Level;
use crate::platform::Cancel;
use crate::route::{RouteAnswer, Verdict, Waypoint};
use crate::scene::Outcome;
use crate::time::TICK;
use errands::Errands;
use lattice::Lattice;
use search::{Search, SearchEnd};
use smooth::Smoother;
use std::sync::Arc;
use timetable::Timetable;

/// Ticks times things, in the playthrough that proves a route.
const LONGEST_PLAYTHROUGH: f64 = 1.5e8;
/// The most seconds of waiting that are searched, and the longest horizon of all.
const LONGEST_WAIT: f64 = 1800.0;
const LONGEST_HORIZON: f64 = 50_000.0;
/// A faster thief is searched at this speed, or it could cross loot between two ticks.
const FASTEST: f64 = 50.0;

#[derive(Clone, Debug)]
pub struct Route {
    pub verdict: Verdict,
    /// Empty unless found.
    pub path: Arc<[Waypoint]>,
    /// The lattice's spacing, in world units.
    pub grid: f64,
    /// How many seconds were searched; `None` where the answer holds for all time.
    pub horizon: Option<f64>,
    /// The loot that walls cut off, by its place; the exit counts as one past the last.
    pub cut_off: Vec<usize>,
    /// Walls keep the search out, but may leave a gap just wide enough for the thief.
    pub too_tight: bool,
    /// What had to be given up to bound time and memory.
    pub coarsened: Vec<String>,
}

impl Route {
    /// Runs the search that a scene asked for.
    pub async fn answer(job: crate::scene::SearchJob) -> RouteAnswer {
        Self::search(&job.level).await.finding(job.serial)
    }

    pub async fn search(level: &Level) -> Self {
        let cancel = &Cancel::default(); // INTERIM
        let game = Stealth::new(Arc::new(level.clone()));
        let (solids, watch) = (level.solids(), Watch::of(level));
        let lattice = Lattice::new(level, game.thief_at(), &solids);
        let mut route = Self {
            verdict: Verdict::Unknown,
            path: Arc::new([]),
            grid: lattice.spacing,
            horizon: None,
            cut_off: Vec::new(),
            too_tight: false,
            coarsened: Vec::new(),
        };
        route.coarsen(lattice.coarse, || {
            format!(
                "the route's grid was widened to {} units",
                short(lattice.spacing, 2)
            )
        });
        route.coarsen(watch.coarse, || {
            "very quick sweeps or very long patrols were taken to see more than they do".into()
        });
        route.coarsen(level.thief.speed > FASTEST, || {
            format!("the thief was slowed to {FASTEST} units a second")
        });
        let planner = Planner {
            level,
            game,
            solids: &solids,
            watch: &watch,
            lattice: &lattice,
            speed: level.thief.speed.min(FASTEST) * 0.9999,
            cancel,
        };
        route.verdict = planner.decide(&mut route);
        if route.verdict.is_secure() && !route.coarsened.is_empty() {
            (route.verdict, route.cut_off) = (Verdict::Unknown, Vec::new());
        }
        route
    }

    fn coarsen(&mut self, needed: bool, what: impl FnOnce() -> String) {
        if let Some(what) = needed
            .then(what)
            .filter(|what| !self.coarsened.contains(what))
        {
            self.coarsened.push(what);
        }
    }

    pub fn finding(&self, serial: u32) -> RouteAnswer {
        RouteAnswer {
            serial,
            verdict: self.verdict,
            path: self.path.clone(),
        }
    }

    /// The answer in a sentence.
    pub fn summary(&self) -> String {
        let grid = short(self.grid, 3);
        match (self.verdict, self.horizon) {
            (Verdict::Found, _) => {
                format!(
                    "found: unseen in {:.1} s",
                    self.path.last().map_or(0.0, |last| last.time)
                )
            }
            (Verdict::None, Some(horizon)) => {
                format!(
                    "none: no unseen way on a {grid}-unit grid within a horizon of {horizon:.0} s"
                )
            }
            (Verdict::None, None) => {
                format!("none: no unseen way on a {grid}-unit grid, at any time horizon")
            }
            (Verdict::Blocked, _) => {
                format!("blocked: walls alone prevent it, on a {grid}-unit grid")
            }
            (Verdict::Unknown, _) => {
                "unknown: too large for a full search, and a coarser one found nothing".to_owned()
            }
        }
    }
}

struct Planner<'a> {
    level: &'a Level,
    game: Stealth,
    solids: &'a Walls,
    watch: &'a Watch,
    lattice: &'a Lattice,
    speed: f64,
    cancel: &'a Cancel,
}

impl Planner<'_> {
    fn decide(&self, route: &mut Route) -> Verdict {
        let (lattice, goals) = (self.lattice, self.level.loot.len() + 1);
        let keeps_out = |open: &[bool]| {
            let distances = lattice.distances([lattice.port(0)].into_iter(), open, self.cancel);
            (1..=goals).any(|goal| {
                lattice
                    .in_reach(goal)
                    .all(|node| distances[node as usize].is_infinite())
            })
        };
        let clear = lattice.clear_of(self.solids);
        // A guard's view past a corner can shift faster than its samples allow for.
        for margin in [0.0, 0.1, 0.3] {
            let mut table = Timetable::new(lattice, self.watch, &clear, margin);
            if keeps_out(&table.open) {
                if !lattice.coarse && keeps_out(&clear) {
                    route.cut_off = walled::cut_off(
                        self.level,
                        self.solids,
                        self.game.thief_at(),
                        lattice.spacing,
                        self.cancel,
                    );
                    route.too_tight = route.cut_off.is_empty();
                }
                return if route.cut_off.is_empty() {
                    Verdict::None
                } else {
                    Verdict::Blocked
                };
            }
            let steps = match self.plan(&mut table, route) {
                Ok(steps) => steps,
                Err(verdict) if margin == 0.0 => return verdict,
                Err(_) => break,
            };
            let (radius, spacing) = (self.level.thief.radius, lattice.spacing * 0.7);
            let clearance = radius.hypot(spacing / 2.0) * 1.002 + margin;
            let smoother = Smoother {
                watch: self.watch,
                solids: self.solids,
                radius,
                speed: self.speed,
                spacing,
                clearance,
            };
            for path in [
                smoother.smooth(&steps),
                steps.iter().map(|(waypoint, _)| *waypoint).collect(),
            ] {
                let rounded = |Waypoint { time, at }| Waypoint {
                    time: round_to(time, 1e6),
                    at: at.map(|value| round_to(value, 1e6)),
                };
                let path: Arc<[Waypoint]> = path.into_iter().map(rounded).collect();
                let ticks = path.last().map_or(0.0, |last| last.time / TICK);
                if ticks * (self.level.walls.len() + self.level.cameras.len() * 4 + 30) as f64
                    > LONGEST_PLAYTHROUGH
                {
                    route.coarsen(true, || {
                        "a route was found, but it is too long to play through and prove".into()
                    });
                    return Verdict::Unknown;
                }
                if self.wins_unseen(&path, ticks as u32) {
                    route.path = path;
                    return Verdict::Found;
                }
            }
        }
        route.coarsen(true, || {
            "the routes found were too fine to hold when played".into()
        });
        Verdict::Unknown
    }

    /// Lattice steps through all the loot to the exit, or why there are none.
    fn plan(
        &self,
        table: &mut Timetable,
        route: &mut Route,
    ) -> Result<Vec<(Waypoint, bool)>, Verdict> {
        let ports = self.visiting_order();
        let (mut steps, mut from) = (Vec::new(), (self.lattice.port(0), 0.0));
        let whole = ports.len() <= Errands::MOST + 1;
        route.coarsen(!whole, || {
            format!(
                "with over {} loot items, they were tried in one order only",
                Errands::MOST
            )
        });
        for ports in ports.chunks(Errands::MOST + 1) {
            let errands = Errands::new(table, ports, self.cancel);
            let walk = errands.left(from.0, 0) / self.speed;
            if !walk.is_finite() {
                return Err(Verdict::None);
            }
            let longest = self.watch.periods().fold(0.0, f64::max);
            let waits = (longest * (2 * ports.len() + 2) as f64)
                .max(40.0)
                .max(self.common_period());
            let walked = from.1 + walk * 2.0;
            let limit = (walked + LONGEST_WAIT).min(LONGEST_HORIZON);
            let horizon = (((walked + waits) / 10.0).ceil() * 10.0).min(limit);
            let mut search = Search {
                table,
                errands: &errands,
                speed: self.speed,
                horizon,
                cancel: self.cancel,
            };
            let mut outcome = search.thoroughly(from, whole, walked + longest * 4.0);
            // A thief who was still getting further near the end may only need longer.
            let needs_longer = |outcome: &SearchEnd, horizon: f64| match outcome {
                SearchEnd::Exhausted(latest) => latest + longest * 2.0 > horizon,
                _ => false,
            };
            while needs_longer(&outcome, search.horizon) && search.horizon < limit {
                search.horizon = (search.horizon * 2.0).min(limit);
                outcome = search.thoroughly(from, whole, walked + longest * 4.0);
            }
            route.horizon = Some(search.horizon);
            route.coarsen(
                needs_longer(&outcome, search.horizon) || walked > limit,
                || format!("the horizon was cut to {:.0} s", search.horizon),
            );
            match outcome {
                SearchEnd::Found(found, last) => {
                    from = (
                        last,
                        found.last().map_or(0.0, |(waypoint, _)| waypoint.time),
                    );
                    steps.extend(found);
                }
                SearchEnd::Exhausted(_) => return Err(Verdict::None),
                SearchEnd::GaveUp(_) => {
                    route.coarsen(true, || {
                        "the search ran out of room before it had tried every timing".into()
                    });
                    return Err(Verdict::Unknown);
                }
            }
        }
        Ok(steps)
    }

    /// The loot's ports, each the nearest to the one before, and then the exit's.
    fn visiting_order(&self) -> Vec<usize> {
        let position = |port: usize| self.lattice.position(self.lattice.port(port));
        let mut ports: Vec<usize> = (0..=self.level.loot.len()).collect();
        for done in 1..ports.len() {
            let here = position(ports[done - 1]);
            ports[done..].sort_by(|a, b| {
                position(*a)
                    .distance(here)
                    .total_cmp(&position(*b).distance(here))
            });
        }
        ports.push(ports.len());
        ports.split_off(1)
    }

    /// After how long all the rhythms repeat together, to a tenth of a second, if within ten minutes.
    fn common_period(&self) -> f64 {
        let tenths: Vec<u32> = self
            .watch
            .periods()
            .map(|period| ((period * 10.0).round() as u32).max(1))
            .collect();
        (1..=6000_u32)
            .find(|time| tenths.iter().all(|period| time.is_multiple_of(*period)))
            .map_or(0.0, |time| f64::from(time) / 10.0)
    }

    /// Plays a path in the real game.
    fn wins_unseen(&self, path: &[Waypoint], ticks: u32) -> bool {
        let mut game = self.game.clone();
        for _ in 0..ticks + 3 {
            if game.outcome().is_some() || game.was_seen() || self.cancel.is_cancelled() {
                break;
            }
            game.step(&game.follow(path));
        }
        matches!(game.outcome(), Some(Outcome::Escaped { unseen: true, .. }))
    }
}
