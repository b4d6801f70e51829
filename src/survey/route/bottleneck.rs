//! Settles a close call at one goal, with no thought for the rest of the route.
//!
//! Only the goal's surroundings are split and searched, so many small rounds cost less than one
//! search of the whole level.

use super::attempt::{Attempt, Ending, nearest_first};
use super::goals::{Goals, MOST_LOOT};
use super::horizon::Horizon;
use super::interim::Headway;
use super::objective::Objective;
use super::refine::{Doubt, Round, SMALLEST_CELL, last_place_kept_up, split_near};
use super::space::{Outlook, SearchSpace};
use crate::geometry::DVec2;

/// Along the favoured thief's way, which each round may move.
const ROUNDS: [Round; 7] = [
    Round::new(6.0, SMALLEST_CELL, Doubt::Room),
    Round::new(10.0, 0.5, Doubt::Timing),
    Round::new(10.0, 0.5, Doubt::Timing),
    Round::new(4.0, 0.25, Doubt::Timing),
    Round::new(10.0, 0.5, Doubt::Timing),
    Round::new(4.0, 0.25, Doubt::Timing),
    Round::new(4.0, 0.25, Doubt::Timing),
];

/// A goal that the wary thief cannot visit, even if it may appear nearby at any moment.
pub struct Bottleneck {
    /// The goal's number in the level, and then the exit's unless it is the exit.
    goals: Vec<usize>,
    /// How near, in world units.
    radius: f64,
    /// That of the whole route.
    horizon: Horizon,
}

pub enum Passage {
    /// The wary thief now gets through.
    Open,
    /// The favoured thief no longer does, as this attempt shows.
    Shut(Box<Attempt>),
    TooClose(DVec2),
}

impl Bottleneck {
    /// `None` means that no one goal is to blame for the wary thief's failure. Shadows need rounds
    /// of their own, so none is blamed among rocks.
    pub async fn behind(failure: &Attempt, horizon: Horizon, wary: &SearchSpace) -> Option<Self> {
        let Some(Objective::InAndOut { goal, radius }) = failure.suspect else {
            return None;
        };
        let exit = wary.graph.goal_count() - 1;
        if exit > MOST_LOOT || wary.exposure.has_rocks() {
            return None;
        }
        let mut goals = vec![nearest_first(&wary.graph).await[goal], exit];
        goals.dedup();
        Some(Self {
            goals,
            radius,
            horizon,
        })
    }

    pub async fn settle(&self, wary: &mut SearchSpace, favoured: &mut SearchSpace) -> Passage {
        let mut place = wary.graph.goal_position(self.goals[0]);
        let mut way = self.try_visit(favoured, self.horizon).await;
        for round in ROUNDS {
            if way.ending != Ending::Found {
                break;
            }
            let on_the_way: Vec<_> = way.steps.iter().map(|step| step.node).collect();
            if !split_near(&on_the_way, round, Outlook::FULL, wary, favoured).await {
                continue;
            }
            let horizon = self.horizon.ending_soon_after(way.seconds());
            let tried = self.try_visit(wary, horizon).await;
            if tried.ending == Ending::Found {
                return Passage::Open;
            }
            place = last_place_kept_up(&way.steps, wary, &tried.visits).await;
            wary.interim.note(Headway::CloseCall(place));
            way = self.try_visit(favoured, self.horizon).await;
        }

        // There may be a wider gap that is well away from the quickest.
        if way.ending == Ending::Found && self.split_all_round(wary, favoured).await {
            way = self.try_visit(favoured, self.horizon).await;
        }
        if way.ending == Ending::NoWay {
            return Passage::Shut(Box::new(way));
        }
        match self.try_visit(wary, self.horizon).await.ending {
            Ending::Found => Passage::Open,
            Ending::NoWay | Ending::GaveUp => Passage::TooClose(place),
        }
    }

    /// Returns whether any cell was split.
    async fn split_all_round(&self, wary: &mut SearchSpace, favoured: &mut SearchSpace) -> bool {
        let spacings = self.radius / wary.graph.spacing();
        let round = Round::new(spacings, SMALLEST_CELL, Doubt::Room);
        let at_goal = favoured.graph.nodes_in_reach(self.goals[0]);
        split_near(&at_goal, round, Outlook::FULL, wary, favoured).await
    }

    async fn try_visit(&self, space: &SearchSpace, horizon: Horizon) -> Attempt {
        let goals = Goals::new(space, &self.goals).await;
        let objective = Objective::InAndOut {
            goal: 0,
            radius: self.radius,
        };
        Attempt::ask(space, &goals, objective, horizon).await
    }
}
