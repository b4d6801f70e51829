//! Things to show and hear that play no part in the rules.

use crate::geometry::{Angle, DVec2};

/// The view makes an effect's sparks from its age, so it rewinds for free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: DVec2,
    pub heading: Angle,
    /// In world units; for a score, the points.
    pub size: f64,
    /// The tick at which it began.
    pub born: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum EffectKind {
    Blast = 0,
    Debris = 1,
    Sparks = 2,
    Muzzle = 3,
    Tread = 4,
    Hurt = 5,
    Chime = 6,
    Spotted = 7,
    Score = 8,
    Won = 9,
    Lost = 10,
}

impl EffectKind {
    /// In ticks.
    pub fn lifetime(self) -> u32 {
        match self {
            Self::Muzzle => 6,
            Self::Sparks => 18,
            Self::Hurt | Self::Spotted => 26,
            Self::Blast | Self::Debris | Self::Chime => 40,
            Self::Score | Self::Won | Self::Lost => 60,
            Self::Tread => 200,
        }
    }
}
