//! The games that are played on a level.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    #[default]
    Heist,
    Lockdown,
    Tanks,
    BlindSpot,
}

impl Game {
    /// Whether a thief goes from the start, by way of the loot, to an exit.
    pub fn has_thief(self) -> bool {
        self != Self::Tanks
    }

    pub fn has_rocks(self) -> bool {
        matches!(self, Self::BlindSpot | Self::Lockdown)
    }

    /// Whether a camera can be slid along its `mount`.
    pub fn has_rails(self) -> bool {
        matches!(self, Self::Lockdown | Self::BlindSpot)
    }

    pub fn is_arena(self) -> bool {
        self == Self::Tanks
    }

    pub fn is_blind_spot(self) -> bool {
        self == Self::BlindSpot
    }
}
