//! What can be fitted to the ship between waves.

use crate::frame::Emblem;
use crate::scene::{HashState, Rng, StateHasher};
use rand::seq::SliceRandom;
use strum::VariantArray;

const CARDS_ON_OFFER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Upgrade {
    Seekers,
    TwinGuns,
    HotBeam,
    Armour,
    Drone,
    BigDish,
    RapidFire,
    DragField,
    Afterglow,
    RearDish,
    SpareShip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Radar,
    Guns,
    Hull,
}

impl Upgrade {
    pub fn family(self) -> Family {
        match self {
            Self::Seekers | Self::HotBeam | Self::BigDish => Family::Radar,
            Self::DragField | Self::Afterglow | Self::RearDish => Family::Radar,
            Self::TwinGuns | Self::RapidFire => Family::Guns,
            Self::Armour | Self::Drone | Self::SpareShip => Family::Hull,
        }
    }

    /// How many times it can be taken.
    pub fn most(self) -> u32 {
        match self {
            Self::SpareShip => u32::MAX,
            Self::Armour | Self::Drone | Self::BigDish | Self::RapidFire => 3,
            _ => 1,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Seekers => "Seekers",
            Self::TwinGuns => "Twin guns",
            Self::HotBeam => "Hot beam",
            Self::Armour => "Armour",
            Self::Drone => "Drone",
            Self::BigDish => "Big dish",
            Self::RapidFire => "Rapid fire",
            Self::DragField => "Drag field",
            Self::Afterglow => "Afterglow",
            Self::RearDish => "Rear dish",
            Self::SpareShip => "Spare ship",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Seekers => "Your shots curve toward enemies that the radar has lit.",
            Self::TwinGuns => "Two shots at a time, with a slightly longer reload.",
            Self::HotBeam => "The radar burns the enemies in it. A narrow beam burns faster.",
            Self::Armour => "The hull takes one more hit.",
            Self::Drone => "It circles you, stops shots and breaks what it touches.",
            Self::BigDish => "The radar reaches a quarter further, at any width.",
            Self::RapidFire => "The guns reload a fifth sooner.",
            Self::DragField => "Enemy shots slow to a crawl in the radar.",
            Self::Afterglow => "Enemies stay lit three seconds longer after the radar leaves.",
            Self::RearDish => "A second, short radar watches your tail.",
            Self::SpareShip => "One more life.",
        }
    }

    pub fn emblem(self) -> Emblem {
        match self {
            Self::Seekers => Emblem::CurvingShot,
            Self::TwinGuns => Emblem::TwoShots,
            Self::HotBeam => Emblem::HotCone,
            Self::Armour => Emblem::Shield,
            Self::Drone => Emblem::Orbit,
            Self::BigDish => Emblem::LongCone,
            Self::RapidFire => Emblem::StreamOfShots,
            Self::DragField => Emblem::SlowShots,
            Self::Afterglow => Emblem::FadingCone,
            Self::RearDish => Emblem::TwoCones,
            Self::SpareShip => Emblem::TwoShips,
        }
    }
}

/// Those that have been taken. They outlast a wreck.
#[derive(Clone, Default)]
pub(super) struct Upgrades {
    levels: [u32; Upgrade::VARIANTS.len()],
}

impl Upgrades {
    pub fn level(&self, upgrade: Upgrade) -> u32 {
        self.levels[upgrade as usize]
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade) > 0
    }

    pub fn can_take(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade) < upgrade.most()
    }

    pub fn add(&mut self, upgrade: Upgrade) {
        self.levels[upgrade as usize] += 1;
    }

    /// One for the radar, one that is not, and one of either sort, for as long as there are any.
    pub fn deal(&self, rng: &mut Rng) -> Vec<Upgrade> {
        let mut deck = Upgrade::VARIANTS.to_vec();
        deck.retain(|upgrade| self.can_take(*upgrade));
        deck.shuffle(rng);
        let mut hand = Vec::new();
        for wants_radar in [true, false] {
            let suits = |upgrade: &Upgrade| (upgrade.family() == Family::Radar) == wants_radar;
            if let Some(index) = deck.iter().position(suits) {
                hand.push(deck.remove(index));
            }
        }
        hand.extend(deck);
        hand.truncate(CARDS_ON_OFFER);
        hand
    }
}

impl HashState for Upgrades {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.levels[..]);
    }
}
