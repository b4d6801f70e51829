//! Searches a level, and works out what is to blame if it has no route.

use super::planner::Planner;
use super::result::Route;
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
        let route = planner.plan().await;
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
        route
    }
}

async fn plan(level: &Level) -> Route {
    Planner::new(level).await.plan().await
}

pub fn without_watchers(level: &Level) -> Level {
    Level {
        cameras: Vec::new(),
        guards: Vec::new(),
        ..level.clone()
    }
}
