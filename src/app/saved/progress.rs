//! Bests, medals, and how far the player has got.

use crate::catalogue::SceneSetup;
use crate::platform::files::checksum;
use crate::scene::{Medal, Outcome};
use crate::time::seconds;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerProgress {
    /// By [`progress_name`].
    scenes: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Those that no other field implies. They are names, so that a later release's are kept.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    medals: BTreeSet<String>,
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

impl fmt::Display for Best {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ticks(ticks) => write!(formatter, "{:.2} s", seconds(ticks)),
            Self::Score(score) => write!(formatter, "{score}"),
        }
    }
}

impl RunKind {
    pub fn can_earn(self, medal: Medal) -> bool {
        self == Self::Straight || medal.is_for_winning()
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
        let is_practice = matches!(outcome, Outcome::Escaped { fair: false, .. });
        let mut record = Self {
            won: outcome.won() == Some(true) && !is_practice,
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

    fn of_medal(medal: Medal) -> Self {
        let mut record = Self::default();
        if medal.is_for_winning() {
            record.won = true;
        } else if medal == Medal::NeverSeen {
            record.unseen = true;
        } else {
            record.medals.insert(<&str>::from(medal).to_owned());
        }
        record
    }

    fn has_medal(&self, medal: Medal) -> bool {
        match medal {
            _ if medal.is_for_winning() => self.won,
            Medal::NeverSeen => self.unseen,
            Medal::Halfway if self.won => true,
            _ => self.medals.contains(<&str>::from(medal)),
        }
    }

    fn best(&self) -> Option<Best> {
        match self.ticks {
            Some(ticks) => Some(Best::Ticks(ticks)),
            None => self.score.map(Best::Score),
        }
    }

    fn keep_better(&mut self, other: Self) {
        self.won |= other.won;
        self.unseen |= other.unseen;
        self.score = self.score.max(other.score);
        self.medals.extend(other.medals);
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

    pub fn add_medal(&mut self, name: &str, medal: Medal) {
        self.improve(name, Record::of_medal(medal));
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: &Self) {
        for (name, record) in &other.scenes {
            self.improve(name, record.clone());
        }
    }

    fn improve(&mut self, name: &str, record: Record) {
        if record != Record::default() {
            let kept = self.scenes.entry(name.to_owned()).or_default();
            kept.keep_better(record);
        }
    }

    pub fn best(&self, name: &str) -> Option<Best> {
        self.scenes.get(name)?.best()
    }

    pub fn has_won(&self, name: &str) -> bool {
        self.scenes.get(name).is_some_and(|record| record.won)
    }

    pub fn has_medal(&self, name: &str, medal: Medal) -> bool {
        let record = self.scenes.get(name);
        record.is_some_and(|record| record.has_medal(medal))
    }

    /// A star if it was done unseen or a tick if it was won, and then its best.
    #[cfg(test)]
    pub fn summary(&self, name: &str) -> String {
        let mut words = Vec::new();
        if self.has_medal(name, Medal::NeverSeen) {
            words.push("★".to_owned());
        } else if self.has_won(name) {
            words.push("✓".to_owned());
        }
        words.extend(self.best(name).map(|best| best.to_string()));
        words.join(" ")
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
    fn practice_earns_nothing_and_an_assisted_run_only_the_win() {
        let mut progress = PlayerProgress::default();
        let unfair = Outcome::Escaped {
            ticks: 60,
            unseen: true,
            fair: false,
        };
        progress.add_outcome(LOBBY, unfair, RunKind::Straight);
        assert_eq!(progress, PlayerProgress::default());
        progress.add_outcome(LOBBY, fair_escape(60, true), RunKind::Assisted);
        assert_eq!(progress.summary(LOBBY), "✓");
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
