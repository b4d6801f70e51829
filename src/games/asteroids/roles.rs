//! The part that each thing plays in the rules. Every `u32` here but an index is a tick.

use crate::scene::{HashState, StateHasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Ship,
    /// The eye of the ship's second radar.
    RearDish,
    /// One of the player's drones.
    Wingman {
        index: u32,
    },
    Shot {
        side: Side,
        until: u32,
    },
    Rock(RockSize),
    Comet {
        until: u32,
    },
    Foe(Foe),
    /// The harmless warning of something that is about to appear.
    Arrival {
        of: Newcomer,
        due: u32,
    },
    Planet,
    BlackHole,
    Hulk,
    Station,
    /// The station's drone.
    Sentry,
    Pod,
    Crystal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Player,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Newcomer {
    Rock(RockSize),
    Foe(FoeKind),
    Comet,
}

impl Newcomer {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Foe(kind) if kind.is_boss())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RockSize {
    Huge,
    Large,
    Medium,
    Small,
}

impl RockSize {
    pub fn radius(self) -> f64 {
        match self {
            Self::Huge => 3.2,
            Self::Large => 2.1,
            Self::Medium => 1.25,
            Self::Small => 0.68,
        }
    }

    /// How much of a wave's stock of rock it stands for.
    pub fn bulk(self) -> u32 {
        match self {
            Self::Huge => 14,
            Self::Large => 7,
            Self::Medium => 3,
            Self::Small => 1,
        }
    }

    /// The size of the two rocks that it splits into.
    pub fn halves(self) -> Option<Self> {
        match self {
            Self::Huge => Some(Self::Large),
            Self::Large => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Foe {
    pub kind: FoeKind,
    /// The radar paints what it lights, and the paint takes a moment to fade.
    pub painted_until: u32,
    /// When it next fires or, for a mine, explodes.
    pub fires_at: Option<u32>,
}

impl Foe {
    pub fn is_painted(self, tick: u32) -> bool {
        tick < self.painted_until
    }

    pub fn ticks_to_fire(self, tick: u32) -> Option<u32> {
        Some(self.fires_at?.saturating_sub(tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FoeKind {
    Raider,
    Phantom,
    Mine,
    Wraith,
    Warden,
    /// What powers the Warden's shield. Nothing but the radar touches it.
    Relay,
}

impl FoeKind {
    pub fn radius(self) -> f64 {
        match self {
            Self::Raider | Self::Phantom => 0.85,
            Self::Mine | Self::Relay => 0.7,
            Self::Wraith => 2.3,
            Self::Warden => 2.7,
        }
    }

    /// Whether shots pass through it until it is painted.
    pub fn cloaks(self) -> bool {
        matches!(self, Self::Phantom | Self::Mine | Self::Wraith)
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Wraith | Self::Warden)
    }
}

impl Role {
    pub fn foe(self) -> Option<Foe> {
        match self {
            Self::Foe(foe) => Some(foe),
            _ => None,
        }
    }

    pub fn is_foe(self, kind: FoeKind) -> bool {
        self.foe().is_some_and(|foe| foe.kind == kind)
    }

    pub fn is_shot_of(self, shooter: Side) -> bool {
        matches!(self, Self::Shot { side, .. } if side == shooter)
    }
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match self {
            Self::Foe(foe) => {
                hasher.add(&(foe.kind as u32));
                hasher.add(&foe.painted_until);
                hasher.add(&foe.fires_at);
            }
            Self::Arrival { of, due } => {
                hasher.add(of);
                hasher.add(due);
            }
            Self::Shot { until, .. } | Self::Comet { until } => hasher.add(until),
            Self::Wingman { index } => hasher.add(index),
            // Their layers and sizes tell the rest apart.
            _ => {}
        }
    }
}

impl HashState for Newcomer {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match *self {
            Self::Rock(size) => hasher.add(&[0, size as u32][..]),
            Self::Foe(kind) => hasher.add(&[1, kind as u32][..]),
            Self::Comet => hasher.add(&2),
        }
    }
}
