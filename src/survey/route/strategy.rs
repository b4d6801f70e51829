//! Which searches to run, and in what order, to find a route or rule one out.
//!
//! Where there is a route, a short search nearly always finds it. Proving that there is none can
//! take every state there is, so easier questions are tried before that.

use super::goals::Goals;
use super::horizon::Horizon;
use super::objective::Objective;
use super::search::{Search, SearchEnd};
use super::space::{Outlook, SearchSpace};
use super::state::Arrival;
use super::visits::Visits;
use super::window_cache::WindowCache;
use crate::survey::exposure::{Alarm, Bias, JUST_AFTER, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;

/// Enough for a route that needs little waiting.
const GLANCE_STATES: usize = 100_000;
/// Most routes are found within this many states.
const FIRST_TRY_STATES: usize = 400_000;
/// The weights of the hasty searches. The first gives routes that are nearly as quick as any.
const HASTE: [f64; 2] = [1.2, 2.0];
const HASTY_STATES: usize = 600_000;
/// About 300 MB, and a few seconds.
const MOST_STATES: usize = 5_000_000;
/// How far round each goal, in world units, it is tried on its own.
const NEAR_RADII: [f64; 2] = [3.0, 6.0];
const FAR_RADII: [f64; 2] = [12.0, 24.0];
/// The thickness of the ring from which those tries start, in spacings. No step is as long, so
/// every way in lands on it.
const RING_THICKNESS: f64 = 2.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For a coarse grid, where a finer one is still to be tried.
    Quick,
    Full,
}

pub struct Strategy<'a> {
    pub space: &'a SearchSpace,
    pub cache: &'a mut WindowCache,
    pub goals: &'a Goals,
    pub start: Arrival,
    pub effort: Effort,
    /// The easier question that last stopped a thief, in an earlier search or afterwards in this one.
    pub suspect: Option<Objective>,
    /// Afterwards, it is what was searched.
    pub horizon: Horizon,
    /// Afterwards, it is where the first try got to, or the last question if only that was asked.
    pub visits: Visits,
}

impl<'a> Strategy<'a> {
    /// Searches, and again with twice the horizon for as long as that may help.
    pub async fn run(&mut self) -> SearchEnd {
        if let Some(found) = self.try_early_parts().await {
            return found;
        }
        loop {
            self.cache.look_until(self.horizon.seconds, self.space);
            let end = self.run_within_horizon().await;
            if !self.needs_longer(&end) || !self.horizon.can_grow() {
                return end;
            }
            self.horizon.double();
        }
    }

    /// The same for one of the easier questions alone.
    pub async fn ask_only(&mut self, objective: Objective) -> SearchEnd {
        loop {
            let (end, visits) = self.ask_and_follow(objective).await;
            self.visits = visits;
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

    /// Looks for a route that ends early, which saves sampling the rest of a long patrol, or of
    /// shadows that never repeat.
    async fn try_early_parts(&self) -> Option<SearchEnd> {
        let objective = Objective::Hasty { weight: HASTE[0] };
        let parts = match self.space.exposure.cameras.longest_shadow_cycle() {
            Some(cycle) => self.horizon.early_parts_among_shadows(cycle),
            None => self.horizon.early_parts(),
        };
        for until in parts {
            let outlook = Outlook {
                until,
                ..self.cache.outlook
            };
            let mut cache = WindowCache::new(self.space, outlook);
            let mut search = Search::new(self.space, self.goals, objective, until);
            match search.run(&[self.start], HASTY_STATES, &mut cache).await {
                found @ SearchEnd::Found { .. } => return Some(found),
                SearchEnd::GaveUp { .. } => return None,
                SearchEnd::Exhausted { .. } => {}
            }
        }
        None
    }

    async fn run_within_horizon(&mut self) -> SearchEnd {
        let mut whole = self.new_search(Objective::WholeRoute);
        let glance = whole.run(&[self.start], GLANCE_STATES, self.cache).await;
        self.visits = whole.visits().clone();
        if glance.is_settled() {
            return glance;
        }
        let mut most_states = FIRST_TRY_STATES;
        if let Some(suspect) = self.suspect.take() {
            match self.ask(suspect).await {
                end @ SearchEnd::Exhausted { .. } => return end,
                SearchEnd::Found { .. } if self.space.thief.bias == Bias::Wary => {
                    // Splitting has opened it, most likely for a rare moment, which haste would miss.
                    most_states = MOST_STATES / 2;
                }
                SearchEnd::Found { .. } | SearchEnd::GaveUp { .. } => {}
            }
        }
        if let Some(end) = self.try_goals_one_at_a_time(NEAR_RADII).await {
            return end;
        }
        let first_try = whole.resume(most_states, self.cache).await;
        self.visits = whole.visits().clone();
        if matches!(first_try, SearchEnd::Exhausted { .. }) && self.space.thief.bias == Bias::Wary {
            // Cells are about to be split, and it is worth knowing if one goal is to blame.
            self.try_goals_one_at_a_time(FAR_RADII).await;
        }
        if first_try.is_settled() {
            return first_try;
        }
        if let Some(found) = self.try_in_haste(HASTE[0]).await {
            return found;
        }
        if let Some(end) = self.try_goals_one_at_a_time(FAR_RADII).await {
            return end;
        }
        if let Some(found) = self.try_in_haste(HASTE[1]).await {
            return found;
        }
        match self.effort {
            Effort::Quick => first_try,
            Effort::Full => self.try_every_timing(whole).await,
        }
    }

    /// Returns only a route, since finding none proves nothing.
    async fn try_in_haste(&mut self, weight: f64) -> Option<SearchEnd> {
        let objective = Objective::Hasty { weight };
        let mut search = self.new_search(objective);
        let end = search.run(&[self.start], HASTY_STATES, self.cache).await;
        matches!(end, SearchEnd::Found { .. }).then_some(end)
    }

    async fn try_every_timing(&mut self, mut whole: Search<'_>) -> SearchEnd {
        let each_goal = self.ask(Objective::EachGoal).await;
        if !matches!(each_goal, SearchEnd::Found { .. }) {
            return each_goal;
        }
        let end = whole.resume(MOST_STATES, self.cache).await;
        if end.is_settled() || self.goals.end() < 2 {
            return end;
        }
        drop(whole);
        // Each subset of the loot has its own states, but one item may be to blame.
        for goal in 0..self.goals.end() {
            match self.ask(Objective::OneItem { goal }).await {
                SearchEnd::Found { .. } => {}
                end => return end,
            }
        }
        end
    }

    /// Tries each goal with a thief who may appear near it at any moment, which needs only its
    /// surroundings searched. `None` means that no goal was ruled out.
    async fn try_goals_one_at_a_time(&mut self, radii: [f64; 2]) -> Option<SearchEnd> {
        if self.effort == Effort::Quick {
            return None;
        }
        for radius in radii {
            for goal in 0..self.goals.count() {
                match self.ask(Objective::InAndOut { goal, radius }).await {
                    SearchEnd::Found { .. } => {}
                    SearchEnd::GaveUp { .. } => return None,
                    end @ SearchEnd::Exhausted { .. } => return Some(end),
                }
            }
        }
        None
    }

    /// Searches for something less than a route, which becomes the suspect if it cannot be done.
    async fn ask(&mut self, objective: Objective) -> SearchEnd {
        let (end, _) = self.ask_and_follow(objective).await;
        end
    }

    /// The same, with where the thief got to.
    async fn ask_and_follow(&mut self, objective: Objective) -> (SearchEnd, Visits) {
        let mut starts = vec![self.start];
        if let Objective::InAndOut { goal, radius } = objective {
            let Some(on_ring) = self.starts_round(goal, radius).await else {
                return (SearchEnd::GaveUp { time: 0.0 }, Visits::default());
            };
            starts = on_ring;
        }
        let mut search = self.new_search(objective);
        let mut end = search.run(&starts, MOST_STATES, self.cache).await;
        if let (Objective::EachGoal, SearchEnd::GaveUp { time }) = (objective, &end)
            && self.horizon.is_enough(*time)
        {
            self.horizon.seconds = time.floor();
            end = SearchEnd::Exhausted { last_progress: 0.0 };
        }
        if matches!(end, SearchEnd::Exhausted { .. }) {
            self.suspect = Some(objective);
        }
        (end, search.visits().clone())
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
            if self.cache.is_spent() {
                return None;
            }
            let windows = self.cache.windows_at(node, Alarm::Quiet, self.space);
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

    fn new_search(&self, objective: Objective) -> Search<'a> {
        Search::new(self.space, self.goals, objective, self.horizon.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::CATALOGUE;
    use crate::level::{Game, Level, Source};
    use crate::platform::run_to_end;
    use crate::survey::route::resolution::Resolution;

    async fn first_failure(level: &Level) -> Option<SearchEnd> {
        let space =
            SearchSpace::new(level, level.start, Bias::Wary, Resolution::finest(level)).await;
        let all_goals: Vec<usize> = (0..space.graph.goal_count()).collect();
        let mut horizon = Horizon::new(0.0, 0.0, all_goals.len(), &[]);
        horizon.seconds = 90.0;
        let mut strategy = Strategy {
            space: &space,
            cache: &mut WindowCache::new(&space, Outlook::FULL),
            goals: &Goals::new(&space, &all_goals).await,
            start: Arrival {
                node: space.graph.start(),
                time: 0.0,
            },
            effort: Effort::Full,
            suspect: None,
            horizon,
            visits: Visits::default(),
        };
        let near = strategy.try_goals_one_at_a_time(NEAR_RADII).await;
        near.or(strategy.try_goals_one_at_a_time(FAR_RADII).await)
    }

    #[test]
    fn every_goal_of_a_level_that_has_a_route_can_be_reached_on_its_own() {
        let mut levels_tried = 0;
        for entry in CATALOGUE.iter().filter(|entry| !entry.text.is_empty()) {
            let level = Source::parse(entry.text.as_bytes()).unwrap().level;
            if matches!(level.game, Game::Heist | Game::Lockdown) {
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
