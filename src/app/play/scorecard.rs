//! Which scenes a run's outcome counts for. A run of the built-in arenas goes on from one to the
//! next, and each is credited with only the points that were scored in it.

use crate::catalogue::{Entry, Group};
use crate::scene::Outcome;
use std::collections::BTreeMap;

pub struct Scorecard {
    /// The progress name of the scene in which the run began.
    first_scene: String,
    /// The run's score as it entered each later stage.
    points_on_entering: BTreeMap<u32, u32>,
}

/// An outcome as it counts for one scene.
pub struct Credit {
    /// A progress name.
    pub scene: String,
    pub outcome: Outcome,
    /// The arena's number, if the run came to it from another.
    pub later_arena: Option<u32>,
}

impl Scorecard {
    pub fn new(first_scene: String) -> Self {
        Self {
            first_scene,
            points_on_entering: BTreeMap::new(),
        }
    }

    /// It must be told of the step in which each stage is entered.
    pub fn note(&mut self, outcome: Outcome) {
        if let Outcome::Scored { points, stage, .. } = outcome {
            self.points_on_entering.entry(stage).or_insert(points);
        }
    }

    /// One for each scene that the run has been through, in order.
    pub fn credits(&self, outcome: Outcome) -> Vec<Credit> {
        let is_built_in_arena =
            Entry::find(&self.first_scene).is_some_and(|entry| entry.group == Group::Tanks);
        match outcome {
            Outcome::Scored { points, stage, won } if is_built_in_arena => {
                self.arena_credits(points, stage, won)
            }
            _ => vec![Credit {
                scene: self.first_scene.clone(),
                outcome,
                later_arena: None,
            }],
        }
    }

    fn arena_credits(&self, total: u32, reached: u32, won: Option<bool>) -> Vec<Credit> {
        let mut credits = Vec::new();
        let mut credited = 0;
        let arenas = (1..=reached).zip(Group::Tanks.entries());
        for (stage, arena) in arenas.skip_while(|(_, arena)| arena.name != self.first_scene) {
            let is_cleared = stage < reached;
            // A replay that was taken over has stages whose entering nobody noted.
            let points_on_leaving = match self.points_on_entering.get(&(stage + 1)) {
                Some(&points) if is_cleared => points,
                _ => total,
            };
            credits.push(Credit {
                scene: arena.name.clone(),
                outcome: Outcome::Scored {
                    points: points_on_leaving.saturating_sub(credited),
                    stage,
                    won: if is_cleared { Some(true) } else { won },
                },
                later_arena: if credits.is_empty() {
                    None
                } else {
                    Some(stage)
                },
            });
            credited = points_on_leaving;
        }
        credits
    }
}
