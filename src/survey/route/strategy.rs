//! Which searches to run, and in what order, to find a route or rule one out.
//!
//! Where there is a route, a short search nearly always finds it. Proving that there is none can
//! take every state there is, so two easier questions are tried before that.

use super::goals::Goals;
use super::horizon::Horizon;
use super::objective::Objective;
use super::search::{Search, SearchEnd};
use super::space::{SearchSpace, WindowCache};
use super::state::Arrival;
use super::visits::Visits;
use crate::survey::exposure::{JUST_AFTER, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;

/// Most routes are found within this many states.
const FIRST_TRY_STATES: usize = 400_000;
/// About 300 MB, and ten seconds.
const MOST_STATES: usize = 5_000_000;
/// How far round each goal, in world units, it is tried on its own.
const IN_AND_OUT_RADII: [f64; 4] = [3.0, 6.0, 12.0, 24.0];
/// The thickness of the ring from which those tries start, in spacings. No step is as long, so
/// every way in lands on it.
const RING_THICKNESS: f64 = 2.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For when finding nothing would prove nothing.
    FirstTryOnly,
    Full,
}

pub struct Strategy<'a> {
    pub space: &'a SearchSpace,
    pub cache: &'a mut WindowCache,
    pub goals: &'a Goals,
    pub start: Arrival,
    pub effort: Effort,
    /// Afterwards, it is what was searched.
    pub horizon: Horizon,
    /// Afterwards, it is where the first try got to.
    pub visits: Visits,
}

impl Strategy<'_> {
    /// Searches, and again with twice the horizon for as long as that may help.
    pub async fn run(&mut self) -> SearchEnd {
        loop {
            let end = self.run_within_horizon().await;
            if !self.needs_longer(&end) || !self.horizon.can_grow() {
                return end;
            }
            self.horizon.double();
        }
    }

    pub fn needs_longer(&self, end: &SearchEnd) -> bool {
        match *end {
            SearchEnd::Exhausted { last_progress } => self.horizon.cuts_short(last_progress),
            SearchEnd::Found { .. } | SearchEnd::GaveUp { .. } => false,
        }
    }

    async fn run_within_horizon(&mut self) -> SearchEnd {
        let start = [self.start];
        let horizon = self.horizon.seconds;
        let mut search = Search::new(self.space, self.goals, Objective::WholeRoute, horizon);
        let first_try = search.run(&start, FIRST_TRY_STATES, self.cache).await;
        self.visits = search.into_visits();
        if self.effort == Effort::FirstTryOnly || !matches!(first_try, SearchEnd::GaveUp { .. }) {
            return first_try;
        }

        if let Some(end) = self.try_goals_one_at_a_time().await
            && matches!(end, SearchEnd::Exhausted { .. })
        {
            return end;
        }

        match self.search(Objective::EachGoal, &start, MOST_STATES).await {
            SearchEnd::Found { .. } => {
                self.search(Objective::WholeRoute, &start, MOST_STATES)
                    .await
            }
            SearchEnd::GaveUp { time } if self.horizon.is_enough(time) => {
                self.horizon.seconds = time.floor();
                SearchEnd::Exhausted { last_progress: 0.0 }
            }
            end => end,
        }
    }

    /// Tries each goal with a thief who may appear near it at any moment, which needs only its
    /// surroundings searched. Returns how the first try that failed ended.
    async fn try_goals_one_at_a_time(&mut self) -> Option<SearchEnd> {
        for radius in IN_AND_OUT_RADII {
            for goal in 0..self.goals.count() {
                let Some(starts) = self.starts_round(goal, radius).await else {
                    return Some(SearchEnd::GaveUp { time: 0.0 });
                };
                let objective = Objective::InAndOut { goal, radius };
                let end = self.search(objective, &starts, MOST_STATES).await;
                if !matches!(end, SearchEnd::Found { .. }) {
                    return Some(end);
                }
            }
        }
        None
    }

    /// The start of every safe interval on a ring round a goal, and the real start if that is
    /// inside the ring. `None` means that there are too many.
    async fn starts_round(&mut self, goal: usize, radius: f64) -> Option<Vec<Arrival>> {
        let mut starts = Vec::new();
        if self.goals.distance(self.start.node, goal) < radius + self.space.thief.tick_length {
            starts.push(self.start);
        }
        let ring = radius..radius + self.space.graph.spacing() * RING_THICKNESS;
        let mut timer = SliceTimer::for_quick_steps();
        for node in self.space.graph.nodes() {
            timer.step().await;
            if !ring.contains(&self.goals.distance(node, goal)) {
                continue;
            }
            let windows = self.cache.windows_at(node, self.space);
            let mut time = 0.0;
            while let Some(interval) = next_safe_interval(windows, time, self.horizon.seconds) {
                if starts.len() > MOST_STATES {
                    return None;
                }
                starts.push(Arrival {
                    node,
                    time: interval.start,
                });
                time = interval.end + JUST_AFTER;
            }
        }
        Some(starts)
    }

    async fn search(
        &mut self,
        objective: Objective,
        starts: &[Arrival],
        most_states: usize,
    ) -> SearchEnd {
        let mut search = Search::new(self.space, self.goals, objective, self.horizon.seconds);
        search.run(starts, most_states, self.cache).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::CATALOGUE;
    use crate::level::{Game, Level, Source};
    use crate::platform::run_to_end;
    use crate::survey::exposure::Bias;

    async fn first_failure(level: &Level) -> Option<SearchEnd> {
        let space = SearchSpace::new(level, level.start, Bias::Wary).await;
        let all_goals: Vec<usize> = (0..space.graph.goal_count()).collect();
        let mut horizon = Horizon::new(0.0, 0.0, all_goals.len(), &[]);
        horizon.seconds = 90.0;
        let mut strategy = Strategy {
            space: &space,
            cache: &mut WindowCache::new(&space, 0.0),
            goals: &Goals::new(&space, &all_goals).await,
            start: Arrival {
                node: space.graph.start(),
                time: 0.0,
            },
            effort: Effort::Full,
            horizon,
            visits: Visits::default(),
        };
        strategy.try_goals_one_at_a_time().await
    }

    #[test]
    fn every_goal_of_a_level_that_has_a_route_can_be_reached_on_its_own() {
        let mut levels_tried = 0;
        for entry in CATALOGUE.iter().filter(|entry| !entry.text.is_empty()) {
            let level = Source::parse(entry.text.as_bytes()).unwrap().level;
            if level.game != Game::Tanks {
                let failure = run_to_end(first_failure(&level));
                assert!(failure.is_none(), "{}", entry.name);
                levels_tried += 1;
            }
        }
        assert!(levels_tried >= 12);
    }

    #[test]
    fn loot_that_cannot_be_left_with_is_ruled_out_on_its_own() {
        let text = include_bytes!("../../../tests/cases/busy-floor.toml");
        let level = Source::parse(text).unwrap().level;
        let failure = run_to_end(first_failure(&level));
        assert!(matches!(failure, Some(SearchEnd::Exhausted { .. })));
    }
}
