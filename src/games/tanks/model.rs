//! The kinds of tank.

use crate::frame::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Model {
    Player,
    /// Quick and frail, with wide, short sight.
    Scout,
    /// Sees far down a narrow cone, and fires fast shells.
    Gunner,
    /// Slow and tough, and its shells hurt twice as much.
    Heavy,
}

pub(super) struct Spec {
    pub look: Look,
    /// Units a second.
    pub speed: f64,
    /// Hits that it can take.
    pub armour: f64,
    /// Ticks between shots.
    pub reload: u32,
    pub shell_speed: f64,
    pub damage: f64,
    /// Degrees a tick.
    pub turret: f64,
    pub range: f64,
    pub fov: f64,
    pub points: u32,
}

impl Model {
    pub fn spec(self) -> Spec {
        match self {
            Self::Player => Spec {
                look: Look::PlayerTank,
                speed: 5.5,
                armour: 6.0,
                reload: 26,
                shell_speed: 17.0,
                damage: 1.0,
                turret: 14.0,
                range: 0.0,
                fov: 0.0,
                points: 0,
            },
            Self::Scout => Spec {
                look: Look::ScoutTank,
                speed: 3.8,
                armour: 2.0,
                reload: 70,
                shell_speed: 10.0,
                damage: 1.0,
                turret: 3.5,
                range: 8.0,
                fov: 90.0,
                points: 100,
            },
            Self::Gunner => Spec {
                look: Look::GunnerTank,
                speed: 2.6,
                armour: 3.0,
                reload: 105,
                shell_speed: 18.0,
                damage: 1.0,
                turret: 2.0,
                range: 15.0,
                fov: 32.0,
                points: 200,
            },
            Self::Heavy => Spec {
                look: Look::HeavyTank,
                speed: 1.9,
                armour: 7.0,
                reload: 90,
                shell_speed: 11.0,
                damage: 2.0,
                turret: 1.7,
                range: 10.0,
                fov: 64.0,
                points: 400,
            },
        }
    }
}
