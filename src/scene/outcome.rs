//! How a run went.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Out with the loot. In a heist, `unseen` also means with no gadget. `fair` is false in practice.
    Escaped {
        ticks: u32,
        unseen: bool,
        fair: bool,
    },
    Caught,
    Secured,
    /// The score so far, the arena or wave reached (from 1), and how the game ended, if it has.
    Scored {
        points: u32,
        stage: u32,
        won: Option<bool>,
    },
}

impl Outcome {
    /// Whether the scene has been won, once it is over.
    pub fn won(self) -> Option<bool> {
        match self {
            Self::Escaped { .. } | Self::Secured => Some(true),
            Self::Caught => Some(false),
            Self::Scored { won, .. } => won,
        }
    }
}
