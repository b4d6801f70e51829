//! Searches a level, and works out what is to blame if it has no route.

use super::interim::Interim;
use super::planner::{Planned, plan, plan_aloud, without_watchers};
use super::result::{Route, Rush};
use super::rush::rush;
use super::watched_start::nearest_unwatched_start;
use crate::level::Level;
use crate::route::{RouteAnswer, Verdict};
use crate::scene::SearchJob;
use crate::survey::fixtures::with_everything_broken;

impl Route {
    /// Runs the search that a scene asked for.
    pub async fn answer(job: SearchJob) -> RouteAnswer {
        Self::search(&job.level).await.finding(job.serial)
    }

    pub async fn search(level: &Level) -> Self {
        Planned::of(level, &Interim::default()).await.route
    }
}

impl Planned {
    pub async fn of(level: &Level, interim: &Interim) -> Self {
        if level.game.is_blind_spot() {
            return Self::of_room(level, interim).await;
        }
        let mut paid_for = level.clone();
        paid_for.cameras.retain(|camera| !level.is_for_sale(camera));
        Self::as_it_stands(&paid_for, interim).await
    }

    async fn of_room(level: &Level, interim: &Interim) -> Self {
        // A room's file may have guards, but its game leaves them out.
        let mut room = level.clone();
        room.guards.clear();
        let mut planned = Self::as_it_stands(&room, interim).await;
        if planned.route.verdict == Verdict::Blocked {
            let broken = with_everything_broken(without_watchers(&room));
            planned.route.cut_off = plan(&broken).await.route.cut_off;
        }
        planned
    }

    async fn as_it_stands(level: &Level, interim: &Interim) -> Self {
        let mut planned = plan_aloud(level, interim).await;
        if planned.route.verdict != Verdict::None {
            return planned;
        }
        // Light may have settled the matter before a narrow door was looked at closely.
        if !planned.wary.goals_walled_off().await.is_empty() {
            let unwatched = plan(&without_watchers(level)).await;
            if unwatched.route.verdict == Verdict::Blocked {
                return unwatched;
            }
        }
        if let Some(start) = nearest_unwatched_start(&planned.wary).await {
            let mut moved = level.clone();
            moved.start = start;
            let verdict = plan(&moved).await.route.verdict;
            planned.route.only_start_is_watched = verdict == Verdict::Found;
        }
        planned
    }

    /// `None` if there is a route, or the game has no meter to outrun. `level` is the one that was searched.
    pub async fn rush(&self, level: &Level) -> Option<Rush> {
        if !level.plays_as_heist() {
            return None;
        }
        match self.route.verdict {
            Verdict::Found => None,
            Verdict::Blocked => Some(Rush::Impossible),
            Verdict::None | Verdict::Unknown => Some(rush(level, &self.wary).await),
        }
    }
}
