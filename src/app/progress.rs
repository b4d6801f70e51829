//! Bests, and how far the player has got.

use crate::catalogue::{Entry, Group, SceneSetup};
use crate::scene::Outcome;
use crate::time::seconds;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    won: bool,
    /// The best time, in ticks.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unseen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

/// By the scene's name; a level file goes by a checksum of its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    scenes: BTreeMap<String, Record>,
}

pub fn name_of(setup: &SceneSetup) -> String {
    setup.entry().map_or_else(
        || {
            format!(
                "level/{:08x}",
                crate::platform::files::checksum(setup.text.as_bytes())
            )
        },
        |entry| entry.name.clone(),
    )
}

impl Progress {
    fn improve(&mut self, name: &str, new: Record) {
        if new != Record::default() {
            let old = self.scenes.entry(name.to_owned()).or_default();
            *old = Record {
                won: old.won | new.won,
                ticks: old.ticks.into_iter().chain(new.ticks).min(),
                unseen: old.unseen | new.unseen,
                score: old.score.max(new.score),
            };
        }
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: &Self) {
        other
            .scenes
            .iter()
            .for_each(|(name, record)| self.improve(name, *record));
    }

    /// A run that was not `straight`, but rewound or slowed, counts as progress and sets no best.
    pub fn note(&mut self, setup: &SceneSetup, outcome: Outcome, straight: bool) {
        let mut record = Record {
            won: outcome.won() == Some(true),
            ..Record::default()
        };
        match outcome {
            Outcome::Escaped {
                ticks,
                unseen,
                fair,
            } if fair && straight => (record.ticks, record.unseen) = (Some(ticks), unseen),
            Outcome::Scored { points, stage, won } => {
                record.score = Some(points).filter(|points| straight && *points > 0);
                let arenas = Group::Tanks
                    .entries()
                    .take(stage as usize - usize::from(won != Some(true)));
                for cleared in arenas.skip_while(|arena| arena.name != setup.name) {
                    self.improve(
                        &cleared.name,
                        Record {
                            won: true,
                            ..Record::default()
                        },
                    );
                }
            }
            _ => {}
        }
        self.improve(&name_of(setup), record);
    }

    /// A few words for the menu; none if it has never been played.
    pub fn summary(&self, name: &str) -> String {
        let record = self.scenes.get(name).copied().unwrap_or_default();
        let mark = if record.unseen {
            Some("★")
        } else {
            record.won.then_some("✓")
        };
        let best = record
            .ticks
            .map(|ticks| format!("{:.2} s", seconds(ticks)))
            .or(record.score.map(|score| score.to_string()));
        mark.map(str::to_owned)
            .into_iter()
            .chain(best)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The group's first scene that has not been won, or else its first.
    pub fn next_in(&self, group: Group) -> Option<&'static Entry> {
        group
            .entries()
            .find(|entry| {
                !self
                    .scenes
                    .get(&entry.name)
                    .is_some_and(|record| record.won)
            })
            .or(group.entries().next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fair_straight_run_sets_a_best_and_the_better_is_kept() {
        let (mut progress, lobby) = (
            Progress::default(),
            Entry::find("stealth").unwrap().setup(0),
        );
        let mut after = |ticks, unseen, fair, straight| {
            progress.note(
                &lobby,
                Outcome::Escaped {
                    ticks,
                    unseen,
                    fair,
                },
                straight,
            );
            progress.summary("stealth/lobby")
        };
        assert_eq!(
            [after(60, true, false, true), after(60, true, true, false)],
            ["✓", "✓"]
        );
        assert_eq!(
            [after(600, false, true, true), after(900, true, true, true)],
            ["✓ 10.00 s", "★ 10.00 s"]
        );
        assert_eq!(
            progress.next_in(Group::Stealth).unwrap().name,
            "stealth/storeroom"
        );
    }

    #[test]
    fn tanks_go_on_from_the_arena_reached() {
        let mut progress = Progress::default();
        progress.note(
            &Entry::find("tanks").unwrap().setup(0),
            Outcome::Scored {
                points: 900,
                stage: 3,
                won: Some(false),
            },
            true,
        );
        assert_eq!(progress.next_in(Group::Tanks).unwrap().name, "tanks/3");
    }
}
