//! A field of view, and what is seen in it.

use crate::collision::Tag;
use crate::geometry::{DVec2, Sector};
use crate::lens::Lens;

#[derive(Clone, Debug, PartialEq)]
pub struct Cone {
    /// The thing that it belongs to.
    pub tag: Tag,
    pub kind: ConeKind,
    pub sector: Sector,
    /// For a sweeping camera, all that the sector passes over.
    pub swept: Option<Sector>,
    pub seen: Vec<Sighting>,
}

impl Cone {
    /// A lens's cone at `time` seconds, with nothing seen in it yet.
    pub fn of(tag: Tag, kind: ConeKind, lens: &Lens, at: DVec2, time: f64) -> Self {
        Self {
            tag,
            kind,
            sector: lens.sector(at, time),
            swept: lens.sweeps().then(|| lens.swept(at)),
            seen: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum ConeKind {
    Camera = 0,
    /// A guard's own eyes.
    Patrol = 1,
    Radar = 2,
    /// On the player's side.
    Hacked = 3,
    /// What a camera will see once it wakes. It sees nothing now.
    Asleep = 4,
    /// That of a tank in an arena, which is armoured on the same side.
    Tank = 10,
}

impl ConeKind {
    /// Whether the player has to keep out of it.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Camera | Self::Patrol | Self::Tank)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub target: Tag,
    /// The lit point that gave it away.
    pub point: DVec2,
}
