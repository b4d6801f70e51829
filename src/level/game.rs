//! The games that are played on a level.

use super::fields::choice::{Choice, Names};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    #[default]
    Heist,
    Lockdown,
    Tanks,
    BlindSpot,
}

impl Choice for Game {
    const NOUN: &'static str = "game";
    const NAMES: Names<Self> = &[
        ("heist", Self::Heist),
        ("lockdown", Self::Lockdown),
        ("tanks", Self::Tanks),
        ("blind-spot", Self::BlindSpot),
    ];
}

impl Game {
    /// Whether a thief goes from the start, by way of the loot, to an exit.
    pub fn has_thief(self) -> bool {
        self != Self::Tanks
    }

    pub fn is_blind_spot(self) -> bool {
        self == Self::BlindSpot
    }
}
