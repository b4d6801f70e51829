//! Searches a level, and works out what is to blame if it has no route.

use super::planner::{Planner, plan, without_watchers};
use super::result::{Route, Rush};
use super::rush::rush;
use super::watched_start::nearest_unwatched_start;
use crate::level::Level;
use crate::route::{RouteAnswer, Verdict};
use crate::scene::SearchJob;

impl Route {
    /// Runs the search that a scene asked for.
    pub async fn answer(job: SearchJob) -> RouteAnswer {
        Self::search(&job.level).await.finding(job.serial)
    }

    pub async fn search(level: &Level) -> Self {
        let mut planner = Planner::new(level).await;
        let mut route = planner.plan().await;
        if route.verdict != Verdict::None {
            return route;
        }
        // Light may have settled the matter before a narrow door was looked at closely.
        if !planner.wary.goals_walled_off().await.is_empty() {
            let unwatched = plan(&without_watchers(level)).await;
            if unwatched.verdict == Verdict::Blocked {
                return unwatched;
            }
        }
        if let Some(start) = nearest_unwatched_start(&planner.wary).await {
            let mut moved = level.clone();
            moved.start = start;
            route.only_start_is_watched = plan(&moved).await.verdict == Verdict::Found;
        }
        route
    }

    /// Also finds out, if there is no unseen route, whether the level can be rushed.
    pub async fn search_with_rush(level: &Level) -> Self {
        let mut route = Self::search(level).await;
        route.rush = match route.verdict {
            Verdict::Found => None,
            Verdict::Blocked => Some(Rush::Impossible),
            Verdict::None | Verdict::Unknown => Some(rush(level).await),
        };
        route
    }
}
