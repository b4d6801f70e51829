//! The steps from a level to a verdict.

use super::attempt::{Attempt, Ending};
use super::bottleneck::{Bottleneck, Passage};
use super::goals::MOST_LOOT;
use super::horizon::Horizon;
use super::interim::{Headway, Interim};
use super::nudge::nudged;
use super::objective::Objective;
use super::proof::{Judge, is_too_long_to_play};
use super::refine::{LONG_WAY, Refiner, last_place_kept_up};
use super::resolution::Resolution;
use super::result::Route;
use super::smooth::Smoother;
use super::space::SearchSpace;
use super::state::Step;
use super::strategy::Effort;
use super::thief::FASTEST;
use crate::geometry::{DVec2, round_to, short};
use crate::level::{Chassis, Level, Tank};
use crate::route::{Verdict, Waypoint};
use crate::survey::exposure::Bias;
use crate::survey::fixtures::stands_still;
use std::sync::Arc;

/// A guard's view past a corner can shift faster than its samples allow for. So if a route fails
/// when played, the search is run again, keeping this much further from the light.
const MARGINS: [f64; 3] = [0.0, 0.1, 0.3];

/// In seconds. Among rocks, once cells have been split along the favoured thief's way, the wary one
/// is given only this much longer than that took.
const TIME_TO_CATCH_UP: f64 = 8.0;
const NO_DEADLINE: f64 = f64::INFINITY;
/// One for each goal of a search.
const MOST_BOTTLENECKS: usize = MOST_LOOT + 1;

/// A search that has ended.
pub struct Planned {
    pub route: Route,
    /// As the search left it.
    pub(super) wary: SearchSpace,
}

pub async fn plan(level: &Level) -> Planned {
    plan_aloud(level, &Interim::default()).await
}

/// The same, telling `interim` how it is getting on.
pub async fn plan_aloud(level: &Level, interim: &Interim) -> Planned {
    if let Some(coarse) = Resolution::worth_trying_first(level) {
        let planner = Planner::new(level, coarse, Effort::Quick, interim).await;
        let planned = planner.plan().await;
        if planned.route.verdict == Verdict::Found {
            return planned;
        }
    }
    let planner = Planner::new(level, Resolution::finest(level), Effort::Full, interim).await;
    planner.plan().await
}

pub fn without_watchers(level: &Level) -> Level {
    Level {
        cameras: Vec::new(),
        guards: Vec::new(),
        rocks: Vec::new(),
        ..level.clone()
    }
}

/// What came of a search for the wary thief.
enum Tried {
    Settled(Verdict),
    /// It found no way, which proves nothing.
    Failed(Attempt),
}

struct Planner<'a> {
    level: &'a Level,
    effort: Effort,
    wary: SearchSpace,
    judge: Judge,
    refiner: Refiner,
    bottlenecks_tried: usize,
    /// Filled in along the way.
    route: Route,
}

impl<'a> Planner<'a> {
    async fn new(
        level: &'a Level,
        resolution: Resolution,
        effort: Effort,
        interim: &Interim,
    ) -> Self {
        let judge = Judge::of(level);
        let mut wary = SearchSpace::new(level, judge.start(), Bias::Wary, resolution).await;
        wary.interim = interim.clone();
        Self {
            level,
            effort,
            route: Route::unknown(level.game, wary.graph.spacing()),
            wary,
            judge,
            refiner: Refiner::default(),
            bottlenecks_tried: 0,
        }
    }

    async fn plan(mut self) -> Planned {
        self.note_coarse_space();
        let verdict = self.decide().await;
        let mut route = self.route;
        if verdict.is_secure() && !route.coarsened.is_empty() {
            // What a coarsened search did not find may still be there.
            route.verdict = Verdict::Unknown;
            route.cut_off.clear();
        } else {
            route.verdict = verdict;
        }
        Planned {
            route,
            wary: self.wary,
        }
    }

    fn note_coarse_space(&mut self) {
        if self.wary.resolution.is_coarse {
            let spacing = short(self.wary.graph.spacing(), 2);
            let what = format!("the route's grid was widened to {spacing} units");
            self.route.note_coarsened(what);
        }
        if self.wary.exposure.is_coarse() {
            let what = "very quick sweeps or very long patrols were taken to see more than they do";
            self.route.note_coarsened(what);
        }
        if self.level.thief.speed > FASTEST {
            let what = format!("the thief was slowed to {FASTEST} units a second");
            self.route.note_coarsened(what);
        }
    }

    /// Splits cells until the wary thief gets through, or the favoured one does not.
    async fn decide(&mut self) -> Verdict {
        let mut failure = match self.try_wary_thief(NO_DEADLINE, None).await {
            Tried::Settled(verdict) => return verdict,
            Tried::Failed(attempt) => attempt,
        };
        let resolution = self.wary.resolution;
        if resolution.is_coarse || self.wary.exposure.patrols.is_coarse() {
            return self.give_up(&failure);
        }
        let start = self.judge.start();
        let mut favoured = SearchSpace::new(self.level, start, Bias::Favoured, resolution).await;
        loop {
            let attempt =
                Attempt::run(&favoured, 0.0, NO_DEADLINE, self.effort, failure.suspect).await;
            if attempt.ending != Ending::Found {
                return self.rule_out(&attempt, &favoured).await;
            }
            if let Some(verdict) = self.try_nudging(&attempt).await {
                return verdict;
            }
            if failure.ending == Ending::GaveUp {
                return self.give_up(&failure);
            }
            failure = match self.look_closer(&attempt, &failure, &mut favoured).await {
                Tried::Settled(verdict) => return verdict,
                Tried::Failed(attempt) => attempt,
            };
        }
    }

    /// Splits cells where the favoured thief's `success` and the wary one's `failure` part ways, and
    /// tries the wary one again.
    async fn look_closer(
        &mut self,
        success: &Attempt,
        failure: &Attempt,
        favoured: &mut SearchSpace,
    ) -> Tried {
        let way = &success.steps;
        let visits = &failure.visits;
        let place = last_place_kept_up(way, &self.wary, visits).await;
        self.wary.interim.note(Headway::CloseCall(place));
        if let Some(horizon) = success.horizon
            && let Some(tried) = self.try_bottlenecks(failure, horizon, favoured).await
        {
            return tried;
        }
        if !self
            .refiner
            .refine(way, visits, &mut self.wary, favoured)
            .await
        {
            self.explain_doubt(success, failure, place);
            return Tried::Settled(Verdict::Unknown);
        }
        let mut deadline = NO_DEADLINE;
        if self.wary.exposure.has_rocks() {
            deadline = success.seconds() + TIME_TO_CATCH_UP;
        }
        self.try_wary_thief(deadline, failure.suspect).await
    }

    /// Settles each goal that stops the wary thief in turn. `None` means that none is to blame.
    async fn try_bottlenecks(
        &mut self,
        failure: &Attempt,
        horizon: Horizon,
        favoured: &mut SearchSpace,
    ) -> Option<Tried> {
        let mut bottleneck = Bottleneck::behind(failure, horizon, &self.wary).await?;
        let mut suspect = failure.suspect;
        while self.bottlenecks_tried < MOST_BOTTLENECKS {
            self.bottlenecks_tried += 1;
            match bottleneck.settle(&mut self.wary, favoured).await {
                Passage::Open => {}
                Passage::Shut(attempt) => {
                    return Some(Tried::Settled(self.rule_out(&attempt, favoured).await));
                }
                Passage::TooClose(at) => {
                    self.route.horizon = Some(horizon.seconds);
                    self.route.too_close_at = Some(at);
                    return Some(Tried::Settled(Verdict::Unknown));
                }
            }
            let failure = match self.try_wary_thief(NO_DEADLINE, suspect).await {
                Tried::Failed(attempt) => attempt,
                settled @ Tried::Settled(_) => return Some(settled),
            };
            match Bottleneck::behind(&failure, horizon, &self.wary).await {
                Some(next) if self.bottlenecks_tried < MOST_BOTTLENECKS => bottleneck = next,
                _ => return Some(Tried::Failed(failure)),
            }
            suspect = failure.suspect;
        }
        None
    }

    async fn try_wary_thief(&mut self, deadline: f64, suspect: Option<Objective>) -> Tried {
        for margin in MARGINS {
            let attempt = Attempt::run(&self.wary, margin, deadline, self.effort, suspect).await;
            if attempt.ending != Ending::Found && margin == 0.0 {
                return Tried::Failed(attempt);
            }
            self.adopt_limits(&attempt);
            if attempt.ending != Ending::Found {
                break;
            }
            if let Some(verdict) = self.smooth_and_prove(&attempt.steps, margin).await {
                return Tried::Settled(verdict);
            }
        }
        let what = if has_unforeseen_tanks(self.level) {
            "the search left out patrolling tanks and a great tank's cameras, and its routes failed when played"
        } else {
            "the routes found were too fine to hold when played"
        };
        self.route.note_coarsened(what);
        Tried::Settled(Verdict::Unknown)
    }

    /// Tries the favoured thief's own way, if it is too long to split cells along.
    async fn try_nudging(&mut self, favoured: &Attempt) -> Option<Verdict> {
        if favoured.steps.len() <= LONG_WAY {
            return None;
        }
        let steps = nudged(&favoured.steps, &self.wary).await?;
        let verdict = self.smooth_and_prove(&steps, 0.0).await?;
        self.adopt_limits(favoured);
        Some(verdict)
    }

    /// For when only the favoured thief gets through, however small the cells.
    fn explain_doubt(&mut self, favoured: &Attempt, wary: &Attempt, place: DVec2) {
        if self.level.loot.len() > MOST_LOOT {
            // The order of the loot may be all that is wrong.
            self.adopt_limits(wary);
            return;
        }
        self.adopt_limits(favoured);
        self.route.too_close_at = Some(place);
    }

    fn give_up(&mut self, failure: &Attempt) -> Verdict {
        if failure.ending == Ending::GaveUp {
            self.adopt_limits(failure);
        }
        Verdict::Unknown
    }

    /// The verdict where the favoured thief found no way.
    async fn rule_out(&mut self, attempt: &Attempt, favoured: &SearchSpace) -> Verdict {
        self.adopt_limits(attempt);
        if attempt.ending == Ending::GaveUp {
            return Verdict::Unknown;
        }
        self.route.cut_off = favoured.goals_walled_off().await;
        if self.route.cut_off.is_empty() {
            Verdict::None
        } else {
            Verdict::Blocked
        }
    }

    /// Reports the limits of the attempt that the verdict rests on.
    fn adopt_limits(&mut self, attempt: &Attempt) {
        self.route.horizon = attempt.horizon.map(|horizon| horizon.seconds);
        for what in &attempt.coarsened {
            self.route.note_coarsened(what);
        }
    }

    /// Plays the steps smoothed and, if that fails, as they are. `None` means that neither won.
    async fn smooth_and_prove(&mut self, steps: &[Step], margin: f64) -> Option<Verdict> {
        let smoother = Smoother::new(&self.wary, steps, margin);
        let smoothed = smoother.smooth().await;
        let unsmoothed: Vec<Waypoint> = steps.iter().map(|step| step.waypoint).collect();
        for path in [smoothed, unsmoothed] {
            let path: Arc<[Waypoint]> = path.into_iter().map(rounded).collect();
            if is_too_long_to_play(self.level, &path) {
                let what = "a route was found, but it is too long to play through and prove";
                self.route.note_coarsened(what);
                return Some(Verdict::Unknown);
            }
            if self.judge.wins_unseen(&path).await {
                self.route.path = path;
                return Some(Verdict::Found);
            }
        }
        None
    }
}

fn has_unforeseen_tanks(level: &Level) -> bool {
    let is_unforeseen = |tank: &Tank| !stands_still(tank) || tank.chassis == Chassis::Great;
    level.game.is_blind_spot() && level.tanks.iter().any(is_unforeseen)
}

/// To six decimals, so that the path that is proved is the very one that is printed.
fn rounded(waypoint: Waypoint) -> Waypoint {
    Waypoint {
        time: round_to(waypoint.time, 1e6),
        at: waypoint.at.map(|value| round_to(value, 1e6)),
    }
}
