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

/// The figure by which runs of a scene are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Ticks(u32),
    Score(u32),
}

impl Best {
    /// The best that an outcome would set, if there were none yet.
    pub fn of(outcome: Outcome) -> Option<Self> {
        Record::of(outcome, RunKind::Straight).best()
    }
}

/// A built-in scene goes by its name, and a level file by a checksum of its text.
pub fn progress_name(setup: &SceneSetup) -> String {
    match setup.entry() {
        Some(entry) => entry.name.clone(),
        None => format!("level/{:08x}", checksum(setup.text.as_bytes())),
    }
}

impl Record {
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

    fn best(self) -> Option<Best> {
        match self.ticks {
            Some(ticks) => Some(Best::Ticks(ticks)),
            None => self.score.map(Best::Score),
        }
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
    /// `name` is a [`progress_name`].
    pub fn add_outcome(&mut self, name: &str, outcome: Outcome, kind: RunKind) {
        self.improve(name, Record::of(outcome, kind));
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

    pub fn best(&self, name: &str) -> Option<Best> {
        self.record(name).best()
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
        match record.best() {
            Some(Best::Ticks(ticks)) => words.push(format!("{:.2} s", seconds(ticks))),
            Some(Best::Score(score)) => words.push(score.to_string()),
            None => {}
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
        progress.add_outcome(LOBBY, unfair, RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "✓");
        progress.add_outcome(LOBBY, fair_escape(60, true), RunKind::Assisted);
        assert_eq!(progress.summary(LOBBY), "✓");
        let next = progress.next_in(Group::Stealth).unwrap();
        assert_eq!(next.name, "stealth/storeroom");
    }

    #[test]
    fn the_better_of_two_runs_is_kept() {
        let mut progress = PlayerProgress::default();
        progress.add_outcome(LOBBY, fair_escape(600, false), RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "✓ 10.00 s");
        progress.add_outcome(LOBBY, fair_escape(900, true), RunKind::Straight);
        assert_eq!(progress.summary(LOBBY), "★ 10.00 s");
    }
}
