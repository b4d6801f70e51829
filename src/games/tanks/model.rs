//! The kinds of tank.

use crate::frame::Look;
use crate::level::TankModel;
use crate::scene::{HashState, StateHasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Model {
    Player,
    Enemy(TankModel),
}

/// A shell from outside the angle of an enemy's cone does this many times its damage.
pub(super) const AMBUSH_FACTOR: f64 = 10.0;

/// How a tank fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    /// It fires from a new side each time.
    Flank,
    /// It aims ahead of a moving target, and reloads in cover.
    Snipe,
    /// It takes the shortest way, and no cover.
    Advance,
    /// It keeps to its post, and lobs bombs over everything.
    Bombard,
}

pub(super) struct Spec {
    pub tactic: Tactic,
    /// Units a second.
    pub speed: f64,
    /// The damage that wrecks it.
    pub armour: f64,
    /// Ticks from a shot until it can aim again.
    pub reload: u32,
    pub shell_speed: f64,
    pub damage: f64,
    /// Degrees a tick.
    pub turret_turn: f64,
    /// Of its cone.
    pub range: f64,
    /// In degrees.
    pub fov: f64,
    /// How far from its target it likes to fire.
    pub standoff: f64,
    pub points: u32,
}

const PLAYER: Spec = Spec {
    tactic: Tactic::Advance,
    speed: 5.5,
    armour: 5.0,
    reload: 22,
    shell_speed: 13.0,
    damage: 1.0,
    turret_turn: 14.0,
    range: 0.0,
    fov: 0.0,
    standoff: 0.0,
    points: 0,
};

/// Quick, with wide, short sight.
const SCOUT: Spec = Spec {
    tactic: Tactic::Flank,
    speed: 3.6,
    armour: 5.0,
    reload: 55,
    shell_speed: 9.0,
    damage: 1.0,
    turret_turn: 2.6,
    range: 7.0,
    fov: 80.0,
    standoff: 6.0,
    points: 100,
};

/// Sees far down a narrow cone, and fires fast shells.
const GUNNER: Spec = Spec {
    tactic: Tactic::Snipe,
    speed: 2.8,
    armour: 10.0,
    reload: 80,
    shell_speed: 17.0,
    damage: 1.0,
    turret_turn: 1.8,
    range: 13.0,
    fov: 44.0,
    standoff: 10.0,
    points: 200,
};

/// Its plate throws shells back, but it turns slowly enough to be driven round.
const HEAVY: Spec = Spec {
    tactic: Tactic::Advance,
    speed: 1.9,
    armour: 20.0,
    reload: 60,
    shell_speed: 10.0,
    damage: 2.0,
    turret_turn: 0.6,
    range: 8.5,
    fov: 70.0,
    standoff: 5.5,
    points: 400,
};

/// Nearly blind, but no wall is any cover from it.
const MORTAR: Spec = Spec {
    tactic: Tactic::Bombard,
    speed: 2.2,
    armour: 10.0,
    reload: 150,
    shell_speed: 0.0,
    damage: 2.0,
    turret_turn: 1.2,
    range: 4.5,
    fov: 100.0,
    standoff: 0.0,
    points: 300,
};

impl Model {
    pub fn look(self) -> Look {
        match self {
            Self::Player => Look::PlayerTank,
            Self::Enemy(model) => model.look(),
        }
    }

    pub fn spec(self) -> &'static Spec {
        match self {
            Self::Player => &PLAYER,
            Self::Enemy(TankModel::Scout) => &SCOUT,
            Self::Enemy(TankModel::Gunner) => &GUNNER,
            Self::Enemy(TankModel::Heavy) => &HEAVY,
            Self::Enemy(TankModel::Mortar) => &MORTAR,
        }
    }
}

impl HashState for Model {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match self {
            Self::Player => hasher.add(&0),
            Self::Enemy(model) => hasher.add(&(*model as u32 + 1)),
        }
    }
}
