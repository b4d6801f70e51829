//! What can be asked for, and what is answered.

use crate::lens::Lens;
use crate::level::{Camera, Level};
use crate::survey::Coverage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    /// Whether the level's own cameras are turned and slid. Those that are `locked` never are.
    pub turns: bool,
    pub extra: Extra,
}

/// Cameras to put on walls, each with this lens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    None,
    Exactly {
        count: usize,
        lens: Lens,
    },
    /// As few as will see this percentage of the floor, and each room's `cover`.
    Fewest {
        cover: f64,
        lens: Lens,
    },
}

#[derive(Clone, Debug)]
pub struct Aimed {
    /// The level's own in their order, and then any that were added.
    pub cameras: Vec<Camera>,
    pub coverage: Coverage,
}

impl Aimed {
    /// These take the place of the level's own.
    pub async fn measure(level: &Level, cameras: Vec<Camera>) -> Self {
        let level = Level {
            cameras,
            ..level.clone()
        };
        Self {
            coverage: Coverage::of(&level).await,
            cameras: level.cameras,
        }
    }
}

impl Task {
    pub const TURN: Self = Self {
        turns: true,
        extra: Extra::None,
    };
}

impl Extra {
    pub fn lens(self) -> Option<Lens> {
        match self {
            Self::None => None,
            Self::Exactly { lens, .. } | Self::Fewest { lens, .. } => Some(lens),
        }
    }

    /// The percentage of the floor that must be seen.
    pub fn floor_cover(self) -> f64 {
        match self {
            Self::None | Self::Exactly { .. } => 0.0,
            Self::Fewest { cover, .. } => cover,
        }
    }
}
