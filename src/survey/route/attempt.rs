//! One thief's search for steps through all the loot to the exit.

use super::goals::{GoalSet, Goals, MOST_LOOT};
use super::graph::Graph;
use super::horizon::Horizon;
use super::search::SearchEnd;
use super::space::{SearchSpace, WindowCache};
use super::state::{Arrival, Step};
use super::strategy::{Effort, Strategy};
use super::visits::Visits;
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
    /// How many seconds were searched; `None` where the answer holds for all time.
    pub horizon: Option<f64>,
    /// What had to be given up to bound time and memory.
    pub coarsened: Vec<String>,
    pub visits: Visits,
}

impl Attempt {
    /// `margin` is extra distance to keep from all that walking guards see.
    pub async fn run(space: &SearchSpace, margin: f64) -> Self {
        let reached = space.flood(&space.usable).await;
        let mut attempt = Self {
            ending: Ending::NoWay,
            steps: Vec::new(),
            horizon: None,
            coarsened: Vec::new(),
            visits: Visits::default(),
        };
        if space.is_start_seen_at_once() {
            return attempt;
        }
        if space.goals_outside(&reached).await.is_empty() {
            attempt.ending = attempt.search_in_batches(space, margin).await;
        } else {
            attempt.visits = Visits::with_any_loot(&reached);
        }
        attempt
    }

    /// More loot than one search can take is fetched in batches, each starting where the last ended.
    async fn search_in_batches(&mut self, space: &SearchSpace, margin: f64) -> Ending {
        let order = nearest_first(&space.graph).await;
        let mut effort = Effort::Full;
        if order.len() > MOST_LOOT + 1 {
            effort = Effort::FirstTryOnly;
            let what =
                format!("with over {MOST_LOOT} loot items, they were tried in one order only");
            self.coarsened.push(what);
        }

        let mut cache = WindowCache::new(space, margin);
        let mut start = Arrival {
            node: space.graph.start(),
            time: 0.0,
        };
        for batch in order.chunks(MOST_LOOT + 1) {
            match self.search(space, batch, start, effort, &mut cache).await {
                SearchEnd::Found { steps, end } => {
                    self.steps.extend(steps);
                    start = end;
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
        let periods = space.exposure.periods();
        let mut strategy = Strategy {
            space,
            cache,
            goals: &goals,
            start,
            effort,
            horizon: Horizon::new(start.time, shortest_walk, goals.count(), &periods),
            visits: Visits::default(),
        };
        let end = strategy.run().await;

        let seconds = strategy.horizon.seconds;
        self.horizon = Some(seconds);
        if strategy.needs_longer(&end) || strategy.horizon.cuts_walk_short() {
            let what = format!("the horizon was cut to {seconds:.0} s");
            self.coarsened.push(what);
        }
        self.visits = strategy.visits;
        end
    }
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
