//! The steps from a level to a verdict.

use super::goals::{GoalSet, Goals, MOST_LOOT};
use super::graph::Graph;
use super::horizon::Horizon;
use super::proof::{is_too_long_to_play, wins_unseen};
use super::result::Route;
use super::search::SearchEnd;
use super::smooth::Smoother;
use super::space::{FASTEST, SearchSpace, WindowCache};
use super::state::{Arrival, Step};
use super::strategy::{Effort, Strategy};
use super::walls_only::goals_cut_off;
use crate::games::stealth::Stealth;
use crate::geometry::{round_to, short};
use crate::level::Level;
use crate::route::{RouteAnswer, Verdict, Waypoint};
use crate::scene::SearchJob;
use crate::survey::slice_timer::SliceTimer;
use std::sync::Arc;

/// A guard's view past a corner can shift faster than its samples allow for. So if a route fails
/// when played, the search is run again, keeping this much further from the light.
const MARGINS: [f64; 3] = [0.0, 0.1, 0.3];

impl Route {
    /// Runs the search that a scene asked for.
    pub async fn answer(job: SearchJob) -> RouteAnswer {
        Self::search(&job.level).await.finding(job.serial)
    }

    pub async fn search(level: &Level) -> Self {
        // The game pushes a thief who starts partly in a wall clear of it.
        let game = Stealth::new(Arc::new(level.clone()));
        let start = game.thief_at();
        let space = SearchSpace::new(level, start).await;
        let mut planner = Planner {
            level,
            space: &space,
            game,
            route: Self::unknown(space.graph.spacing()),
        };
        planner.note_coarse_space();
        let verdict = planner.decide().await;

        let mut route = planner.route;
        if verdict.is_secure() && !route.coarsened.is_empty() {
            // What a coarsened search did not find may still be there.
            route.verdict = Verdict::Unknown;
            route.cut_off.clear();
        } else {
            route.verdict = verdict;
        }
        route
    }
}

struct Planner<'a> {
    level: &'a Level,
    space: &'a SearchSpace,
    /// At its start.
    game: Stealth,
    /// Filled in along the way.
    route: Route,
}

impl Planner<'_> {
    fn note_coarse_space(&mut self) {
        if self.space.graph.coarse {
            let spacing = short(self.space.graph.spacing(), 2);
            let what = format!("the route's grid was widened to {spacing} units");
            self.route.note_coarsened(what);
        }
        if self.space.exposure.is_coarse() {
            let what = "very quick sweeps or very long patrols were taken to see more than they do";
            self.route.note_coarsened(what);
        }
        if self.level.thief.speed > FASTEST {
            let what = format!("the thief was slowed to {FASTEST} units a second");
            self.route.note_coarsened(what);
        }
    }

    async fn decide(&mut self) -> Verdict {
        if !self.space.joins_all_goals(&self.space.usable).await {
            return self.blame_walls_or_watchers().await;
        }
        for margin in MARGINS {
            let steps = match self.find_steps(margin).await {
                Ok(steps) => steps,
                Err(verdict) if margin == 0.0 => return verdict,
                // Finding nothing with a margin proves nothing.
                Err(_) => break,
            };
            if let Some(verdict) = self.smooth_and_prove(&steps, margin).await {
                return verdict;
            }
        }
        let what = "the routes found were too fine to hold when played";
        self.route.note_coarsened(what);
        Verdict::Unknown
    }

    /// The verdict where some goal is out of reach whatever the timing.
    async fn blame_walls_or_watchers(&mut self) -> Verdict {
        let space = self.space;
        if space.graph.coarse || space.joins_all_goals(&space.clear_of_walls).await {
            return Verdict::None;
        }
        let start = self.game.thief_at();
        let spacing = space.graph.spacing();
        self.route.cut_off = goals_cut_off(self.level, &space.obstacles, start, spacing).await;
        if self.route.cut_off.is_empty() {
            self.route.too_tight = true;
            return Verdict::None;
        }
        Verdict::Blocked
    }

    /// Steps through all the loot to the exit, or why there are none. With more loot than one
    /// search can take, it is fetched in batches, each starting where the last one ended.
    async fn find_steps(&mut self, margin: f64) -> Result<Vec<Step>, Verdict> {
        let order = nearest_first(&self.space.graph).await;
        let mut effort = Effort::Full;
        if self.level.loot.len() > MOST_LOOT {
            effort = Effort::FirstTryOnly;
            let what =
                format!("with over {MOST_LOOT} loot items, they were tried in one order only");
            self.route.note_coarsened(what);
        }

        let mut cache = WindowCache::new(self.space, margin);
        let mut all_steps = Vec::new();
        let mut start = Arrival {
            node: self.space.graph.start(),
            time: 0.0,
        };
        for batch in order.chunks(MOST_LOOT + 1) {
            match self.search_batch(batch, start, effort, &mut cache).await {
                SearchEnd::Found { steps, end } => {
                    all_steps.extend(steps);
                    start = end;
                }
                SearchEnd::Exhausted { .. } => return Err(Verdict::None),
                SearchEnd::GaveUp { .. } => {
                    let what = "the search ran out of room before it had tried every timing";
                    self.route.note_coarsened(what);
                    return Err(Verdict::Unknown);
                }
            }
        }
        Ok(all_steps)
    }

    async fn search_batch(
        &mut self,
        batch: &[usize],
        start: Arrival,
        effort: Effort,
        cache: &mut WindowCache,
    ) -> SearchEnd {
        let space = self.space;
        let goals = Goals::new(space, batch).await;
        let shortest_walk = goals.distance_left(start.node, GoalSet::EMPTY) / space.speed;
        if !shortest_walk.is_finite() {
            return SearchEnd::Exhausted { last_progress: 0.0 };
        }
        let periods = space.exposure.periods();
        let mut strategy = Strategy {
            space,
            cache,
            goals: &goals,
            start,
            effort,
            horizon: Horizon::new(start.time, shortest_walk, goals.count(), &periods),
        };
        let end = strategy.run().await;

        let seconds = strategy.horizon.seconds;
        self.route.horizon = Some(seconds);
        if strategy.needs_longer(&end) || strategy.horizon.cuts_walk_short() {
            let what = format!("the horizon was cut to {seconds:.0} s");
            self.route.note_coarsened(what);
        }
        end
    }

    /// Plays the steps smoothed and, if that fails, as they are. `None` means that neither won.
    async fn smooth_and_prove(&mut self, steps: &[Step], margin: f64) -> Option<Verdict> {
        let smoother = Smoother::new(self.space, steps, self.level.thief.radius, margin);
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

/// Every goal: the loot, each item the nearest to the one before, and then the exit.
async fn nearest_first(graph: &Graph) -> Vec<usize> {
    let exit = graph.goal_count() - 1;
    let mut order: Vec<usize> = (0..exit).collect();
    let mut here = graph.position(graph.start());
    let mut timer = SliceTimer::for_slow_steps();
    for done in 0..order.len() {
        timer.step().await;
        let distance = |goal: usize| graph.goal_position(goal).distance(here);
        order[done..].sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        here = graph.goal_position(order[done]);
    }
    order.push(exit);
    order
}

/// To six decimals, so that the path that is proved is the very one that is printed.
fn rounded(waypoint: Waypoint) -> Waypoint {
    Waypoint {
        time: round_to(waypoint.time, 1e6),
        at: waypoint.at.map(|value| round_to(value, 1e6)),
    }
}
