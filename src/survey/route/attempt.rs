//! One thief's search for steps through all the loot to the exit.

use super::goals::{GoalSet, Goals, MOST_LOOT};
use super::graph::Graph;
use super::horizon::Horizon;
use super::objective::Objective;
use super::search::SearchEnd;
use super::space::{Outlook, SearchSpace};
use super::state::{Arrival, Step};
use super::strategy::{Effort, Strategy};
use super::visits::Visits;
use super::window_cache::WindowCache;
use crate::survey::exposure::Bias;
use crate::survey::slice_timer::SliceTimer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Found,
    NoWay,
    GaveUp,
}

pub struct Attempt {
    pub ending: Ending,
    /// They lead to the exit only if it was found.
    pub steps: Vec<Step>,
    /// What was searched; `None` where the answer holds for all time.
    pub horizon: Option<Horizon>,
    /// What had to be given up to bound time and memory.
    pub coarsened: Vec<String>,
    pub visits: Visits,
    /// The easier question that last stopped a thief. The next attempt asks it early.
    pub suspect: Option<Objective>,
    deadline: f64,
}

impl Attempt {
    fn new(deadline: f64) -> Self {
        Self {
            ending: Ending::NoWay,
            steps: Vec::new(),
            horizon: None,
            coarsened: Vec::new(),
            visits: Visits::default(),
            suspect: None,
            deadline,
        }
    }

    /// Searches only for something less than a route.
    pub async fn ask(
        space: &SearchSpace,
        goals: &Goals,
        objective: Objective,
        horizon: Horizon,
    ) -> Self {
        let mut strategy = Strategy {
            space,
            cache: &mut WindowCache::new(space, Outlook::FULL),
            goals,
            start: Arrival {
                node: space.graph.start(),
                time: 0.0,
            },
            effort: Effort::Full,
            suspect: None,
            horizon,
            visits: Visits::default(),
        };
        let end = strategy.ask_only(objective).await;
        let mut attempt = Self::new(f64::INFINITY);
        attempt.adopt_limits(strategy, &end);
        match end {
            SearchEnd::Found { steps, .. } => {
                attempt.ending = Ending::Found;
                attempt.steps = steps;
            }
            SearchEnd::Exhausted { .. } => attempt.ending = Ending::NoWay,
            SearchEnd::GaveUp { .. } => attempt.ending = Ending::GaveUp,
        }
        attempt
    }

    /// When its last step ends.
    pub fn seconds(&self) -> f64 {
        self.steps.last().map_or(0.0, |last| last.waypoint.time)
    }

    /// `margin` is extra distance to keep from all that walking guards see. It looks no further
    /// ahead than `deadline`, in seconds.
    pub async fn run(
        space: &SearchSpace,
        margin: f64,
        deadline: f64,
        effort: Effort,
        suspect: Option<Objective>,
    ) -> Self {
        let reached = space.flood(&space.usable).await;
        let mut attempt = Self::new(deadline);
        if space.is_start_seen_at_once() {
            return attempt;
        }
        if !space.goals_outside(&reached).await.is_empty() {
            attempt.visits = Visits::with_any_loot(&reached);
            return attempt;
        }
        attempt.suspect = suspect;
        let outlook = Outlook {
            margin,
            ..Outlook::FULL
        };
        let mut cache = WindowCache::new(space, outlook);
        attempt.ending = attempt.search_in_batches(space, effort, &mut cache).await;
        attempt
    }

    /// More loot than one search can take is fetched in batches. The wary thief starts each where
    /// the last ended. The favoured one starts each afresh, so if one fails there is no route.
    async fn search_in_batches(
        &mut self,
        space: &SearchSpace,
        effort: Effort,
        cache: &mut WindowCache,
    ) -> Ending {
        let batches = batches(space).await;
        let is_chained = batches.len() > 1 && space.thief.bias == Bias::Wary;
        if is_chained {
            let what =
                format!("with over {MOST_LOOT} loot items, they were tried in one order only");
            self.coarsened.push(what);
        }

        let mut start = Arrival {
            node: space.graph.start(),
            time: 0.0,
        };
        for batch in batches {
            match self.search(space, &batch, start, effort, cache).await {
                SearchEnd::Found { steps, end } => {
                    self.steps.extend(steps);
                    if is_chained {
                        start = end;
                    }
                }
                SearchEnd::Exhausted { .. } => return Ending::NoWay,
                SearchEnd::GaveUp { .. } => {
                    let what = "the search ran out of room before it had tried every timing";
                    self.coarsened.push(what.to_owned());
                    return Ending::GaveUp;
                }
            }
        }
        Ending::Found
    }

    async fn search(
        &mut self,
        space: &SearchSpace,
        batch: &[usize],
        start: Arrival,
        effort: Effort,
        cache: &mut WindowCache,
    ) -> SearchEnd {
        let goals = Goals::new(space, batch).await;
        let shortest_walk = goals.distance_left(start.node, GoalSet::EMPTY) / space.thief.speed;
        if !shortest_walk.is_finite() {
            return SearchEnd::Exhausted { last_progress: 0.0 };
        }
        let is_only_batch = batch.len() == space.graph.goal_count();
        let periods = space.exposure.periods();
        let horizon = Horizon::new(start.time, shortest_walk, goals.count(), &periods);
        let mut strategy = Strategy {
            space,
            cache,
            goals: &goals,
            start,
            effort,
            suspect: if is_only_batch { self.suspect } else { None },
            horizon: horizon.cut_to(self.deadline),
            visits: Visits::default(),
        };
        let end = strategy.run().await;
        self.adopt_limits(strategy, &end);
        end
    }

    fn adopt_limits(&mut self, strategy: Strategy, end: &SearchEnd) {
        let seconds = strategy.horizon.seconds;
        self.horizon = Some(strategy.horizon);
        if strategy.needs_longer(end) || strategy.horizon.cuts_walk_short() {
            let what = format!("the horizon was cut to {seconds:.0} s");
            self.coarsened.push(what);
        }
        self.visits = strategy.visits;
        self.suspect = strategy.suspect;
    }
}

/// The goals of each search. It takes all but the last in any order.
async fn batches(space: &SearchSpace) -> Vec<Vec<usize>> {
    let order = nearest_first(&space.graph).await;
    let (loot, exit) = order.split_at(order.len() - 1);
    if space.thief.bias == Bias::Wary || loot.is_empty() {
        return order.chunks(MOST_LOOT + 1).map(<[_]>::to_vec).collect();
    }
    let with_exit = |some_loot: &[usize]| [some_loot, exit].concat();
    loot.chunks(MOST_LOOT).map(with_exit).collect()
}

/// Every goal: the loot, each item the nearest to the one before, and then the exit.
pub async fn nearest_first(graph: &Graph) -> Vec<usize> {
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
