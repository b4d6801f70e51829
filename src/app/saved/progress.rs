//! Bests, and how far the player has got.

use crate::catalogue::{Entry, Group, SceneSetup};
use crate::platform::files::checksum;
use crate::scene::Outcome;
use crate::time::seconds;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerProgress {
    /// By [`progress_name`].
    scenes: BTreeMap<String, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    won: bool,
    /// The best time.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unseen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Played from its start, at full speed.
    Straight,
    /// Rewound, slowed or taken over from a replay. It counts as progress, but sets no best.
    Assisted,
}

/// A built-in scene goes by its name, and a level file by a checksum of its text.
pub fn progress_name(setup: &SceneSetup) -> String {
    match setup.entry() {
        Some(entry) => entry.name.clone(),
        None => format!("level/{:08x}", checksum(setup.text.as_bytes())),
    }
}

impl Record {
    const WON: Self = Self {
        won: true,
        ticks: None,
        unseen: false,
        score: None,
    };

    fn of(outcome: Outcome, kind: RunKind) -> Self {
        let mut record = Self {
            won: outcome.won() == Some(true),
            ..Self::default()
        };
        if kind == RunKind::Assisted {
            return record;
        }
        match outcome {
            Outcome::Escaped {
                ticks,
                unseen,
                fair: true,
            } => {
                record.ticks = Some(ticks);
                record.unseen = unseen;
            }
            Outcome::Scored { points, .. } if points > 0 => record.score = Some(points),
            _ => {}
        }
        record
    }

    fn keep_better(&mut self, other: Self) {
        self.won |= other.won;
        self.unseen |= other.unseen;
        self.score = self.score.max(other.score);
        if let Some(ticks) = other.ticks
            && self.ticks.is_none_or(|best| ticks < best)
        {
            self.ticks = Some(ticks);
        }
    }
}

impl PlayerProgress {
    pub fn add_outcome(&mut self, setup: &SceneSetup, outcome: Outcome, kind: RunKind) {
        self.improve(&progress_name(setup), Record::of(outcome, kind));
        if let Outcome::Scored { stage, won, .. } = outcome {
            let last_cleared = if won == Some(true) {
                stage
            } else {
                stage.saturating_sub(1)
            };
            self.add_cleared_arenas(setup, last_cleared);
        }
    }

    /// A run of the built-in arenas goes on from one to the next. They are numbered from 1.
    fn add_cleared_arenas(&mut self, setup: &SceneSetup, last_cleared: u32) {
        let up_to_last = Group::Tanks.entries().take(last_cleared as usize);
        for arena in up_to_last.skip_while(|arena| arena.name != setup.name) {
            self.improve(&arena.name, Record::WON);
        }
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: &Self) {
        for (name, record) in &other.scenes {
            self.improve(name, *record);
        }
    }

    fn improve(&mut self, name: &str, record: Record) {
        if record != Record::default() {
            let kept = self.scenes.entry(name.to_owned()).or_default();
            kept.keep_better(record);
        }
    }

    fn record(&self, name: &str) -> Record {
        self.scenes.get(name).copied().unwrap_or_default()
    }

    /// Whether there is a best time or score.
    pub fn has_best(&self, name: &str) -> bool {
        let record = self.record(name);
        record.ticks.is_some() || record.score.is_some()
    }

    /// A mark and a best, for the menu. It is empty if there are neither.
    pub fn summary(&self, name: &str) -> String {
        let record = self.record(name);
        let mut words = Vec::new();
        if record.unseen {
            words.push("★".to_owned());
        } else if record.won {
            words.push("✓".to_owned());
        }
        if let Some(ticks) = record.ticks {
            words.push(format!("{:.2} s", seconds(ticks)));
        } else if let Some(score) = record.score {
            words.push(score.to_string());
        }
        words.join(" ")
    }

    /// The group's first scene that has not been won, or else its first.
    pub fn next_in(&self, group: Group) -> Option<&'static Entry> {
        let not_won = group.entries().find(|entry| !self.record(&entry.name).won);
        not_won.or(group.entries().next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOBBY: &str = "stealth/lobby";

    fn setup(name: &str) -> SceneSetup {
        Entry::find(name).unwrap().setup(0)
    }

    fn fair_escape(ticks: u32, unseen: bool) -> Outcome {
        Outcome::Escaped {
            ticks,
            unseen,
            fair: true,
        }
    }

    #[test]
    fn an_unfair_or_assisted_run_wins_but_sets_no_best() {
        let mut progress = PlayerProgress::default();
        let unfair = Outcome::Escaped {
            ticks: 60,
            unseen: true,
            fair: false,
        };
        progress.add_outcome(&setup(LOBBY), unfair, RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "✓");
        progress.add_outcome(&setup(LOBBY), fair_escape(60, true), RunKind::Assisted);
        assert_eq!(progress.summary(LOBBY), "✓");
        let next = progress.next_in(Group::Stealth).unwrap();
        assert_eq!(next.name, "stealth/storeroom");
    }

    #[test]
    fn the_better_of_two_runs_is_kept() {
        let mut progress = PlayerProgress::default();
        progress.add_outcome(&setup(LOBBY), fair_escape(600, false), RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "✓ 10.00 s");
        progress.add_outcome(&setup(LOBBY), fair_escape(900, true), RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "★ 10.00 s");
    }

    #[test]
    fn tanks_go_on_from_the_arena_reached() {
        let mut progress = PlayerProgress::default();
        let lost_in_the_third = Outcome::Scored {
            points: 900,
            stage: 3,
            won: Some(false),
        };
        progress.add_outcome(&setup("tanks"), lost_in_the_third, RunKind::Straight);
        assert_eq!(progress.next_in(Group::Tanks).unwrap().name, "tanks/3");
    }
}
