//! The kinds of tank.

use crate::frame::Look;
use crate::level::TankModel;
use crate::scene::{HashState, StateHasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Model {
    Player,
    Enemy(TankModel),
}

pub(super) struct Spec {
    /// Units a second.
    pub speed: f64,
    /// The damage that wrecks it.
    pub armour: f64,
    /// Ticks between shots.
    pub reload: u32,
    pub shell_speed: f64,
    pub damage: f64,
    /// Degrees a tick.
    pub turret_turn: f64,
    pub range: f64,
    /// In degrees.
    pub fov: f64,
    pub points: u32,
}

const PLAYER: Spec = Spec {
    speed: 5.5,
    armour: 6.0,
    reload: 26,
    shell_speed: 17.0,
    damage: 1.0,
    turret_turn: 14.0,
    range: 0.0,
    fov: 0.0,
    points: 0,
};

/// Quick and frail, with wide, short sight.
const SCOUT: Spec = Spec {
    speed: 3.8,
    armour: 2.0,
    reload: 70,
    shell_speed: 10.0,
    damage: 1.0,
    turret_turn: 3.5,
    range: 8.0,
    fov: 90.0,
    points: 100,
};

/// Sees far down a narrow cone, and fires fast shells.
const GUNNER: Spec = Spec {
    speed: 2.6,
    armour: 3.0,
    reload: 105,
    shell_speed: 18.0,
    damage: 1.0,
    turret_turn: 2.0,
    range: 15.0,
    fov: 32.0,
    points: 200,
};

/// Slow and tough, and its shells hurt twice as much.
const HEAVY: Spec = Spec {
    speed: 1.9,
    armour: 7.0,
    reload: 90,
    shell_speed: 11.0,
    damage: 2.0,
    turret_turn: 1.7,
    range: 10.0,
    fov: 64.0,
    points: 400,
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
