//! What to generate.

use crate::level::Game;

/// The same request always gives the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub kind: LevelKind,
    pub seed: u64,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum LevelKind {
    /// Cameras, guards and gems
    Heist,
    /// Cameras, turrets and drifting rocks
    BlindSpot,
}

impl LevelKind {
    pub fn game(self) -> Game {
        match self {
            Self::Heist => Game::Heist,
            Self::BlindSpot => Game::BlindSpot,
        }
    }
}

/// From 1 to [`Self::HARDEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u32);

impl Difficulty {
    pub const HARDEST: u32 = 10;

    /// The nearest that there is.
    pub fn clamped(number: u32) -> Self {
        Self(number.clamp(1, Self::HARDEST))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// A value that goes evenly from its easiest to its hardest.
    pub fn between(self, easiest: f64, hardest: f64) -> f64 {
        let share = f64::from(self.0 - 1) / f64::from(Self::HARDEST - 1);
        easiest + (hardest - easiest) * share
    }

    /// The same, for a count.
    pub fn count_between(self, easiest: u32, hardest: u32) -> usize {
        self.between(easiest.into(), hardest.into()).round() as usize
    }
}
