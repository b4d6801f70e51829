//! The steps from a level to a verdict.

use super::attempt::{Attempt, Ending};
use super::proof::{is_too_long_to_play, wins_unseen};
use super::refine::{Refiner, sticking_point};
use super::result::Route;
use super::smooth::Smoother;
use super::space::SearchSpace;
use super::state::Step;
use super::thief::FASTEST;
use super::visits::Visits;
use crate::games::stealth::Stealth;
use crate::geometry::{round_to, short};
use crate::level::Level;
use crate::route::{Verdict, Waypoint};
use crate::survey::exposure::Bias;
use std::sync::Arc;

/// A guard's view past a corner can shift faster than its samples allow for. So if a route fails
/// when played, the search is run again, keeping this much further from the light.
const MARGINS: [f64; 3] = [0.0, 0.1, 0.3];

pub async fn plan(level: &Level) -> Route {
    Planner::new(level).await.plan().await
}

pub fn without_watchers(level: &Level) -> Level {
    Level {
        cameras: Vec::new(),
        guards: Vec::new(),
        ..level.clone()
    }
}

pub struct Planner<'a> {
    level: &'a Level,
    pub wary: SearchSpace,
    /// Where the wary thief got to when it last failed.
    wary_visits: Visits,
    /// At its start.
    game: Stealth,
    /// Filled in along the way.
    route: Route,
}

impl<'a> Planner<'a> {
    pub async fn new(level: &'a Level) -> Self {
        // The game pushes a thief who starts partly in a wall clear of it.
        let game = Stealth::new(Arc::new(level.clone()));
        let wary = SearchSpace::new(level, game.thief_at(), Bias::Wary).await;
        Self {
            level,
            route: Route::unknown(wary.graph.spacing()),
            wary,
            wary_visits: Visits::default(),
            game,
        }
    }

    pub async fn plan(&mut self) -> Route {
        self.note_coarse_space();
        let verdict = self.decide().await;
        let mut route = self.route.clone();
        if verdict.is_secure() && !route.coarsened.is_empty() {
            // What a coarsened search did not find may still be there.
            route.verdict = Verdict::Unknown;
            route.cut_off.clear();
        } else {
            route.verdict = verdict;
        }
        route
    }

    fn note_coarse_space(&mut self) {
        if self.wary.graph.coarse {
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
        if let Some(verdict) = self.try_wary_thief().await {
            return verdict;
        }
        if self.wary.graph.coarse {
            return Verdict::Unknown;
        }
        let start = self.game.thief_at();
        let mut favoured = SearchSpace::new(self.level, start, Bias::Favoured).await;
        let mut refiner = Refiner::default();
        loop {
            let attempt = Attempt::run(&favoured, 0.0).await;
            if attempt.ending != Ending::Found {
                return self.rule_out(&attempt, &favoured).await;
            }
            let way = &attempt.steps;
            if !refiner.refine(way, &mut self.wary, &mut favoured).await {
                self.adopt_limits(&attempt);
                self.route.too_close_at = sticking_point(way, &self.wary, &self.wary_visits).await;
                return Verdict::Unknown;
            }
            if let Some(verdict) = self.try_wary_thief().await {
                return verdict;
            }
        }
    }

    /// `None` means that it has no way, which proves nothing.
    async fn try_wary_thief(&mut self) -> Option<Verdict> {
        for margin in MARGINS {
            let attempt = Attempt::run(&self.wary, margin).await;
            if attempt.ending == Ending::NoWay && margin == 0.0 {
                self.wary_visits = attempt.visits;
                return None;
            }
            self.adopt_limits(&attempt);
            match attempt.ending {
                Ending::Found => {}
                Ending::GaveUp => return Some(Verdict::Unknown),
                Ending::NoWay => break,
            }
            if let Some(verdict) = self.smooth_and_prove(&attempt.steps, margin).await {
                return Some(verdict);
            }
        }
        let what = "the routes found were too fine to hold when played";
        self.route.note_coarsened(what);
        Some(Verdict::Unknown)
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
        self.route.horizon = attempt.horizon;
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
            let game = self.game.clone();
            if wins_unseen(game, &path).await {
                self.route.path = path;
                return Some(Verdict::Found);
            }
        }
        None
    }
}

/// To six decimals, so that the path that is proved is the very one that is printed.
fn rounded(waypoint: Waypoint) -> Waypoint {
    Waypoint {
        time: round_to(waypoint.time, 1e6),
        at: waypoint.at.map(|value| round_to(value, 1e6)),
    }
}
