//! What a level can be won with. Each game gives three.

use crate::level::Challenge;

/// Progress files store these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Medal {
    Escaped,
    NeverSeen,
    WithinPar,
    Cleared,
    NoLifeLost,
    NeverHit,
    Halfway,
    Secured,
    FewDrags,
    WithinAMinute,
    NeverMarked,
    NoTether,
    EveryTank,
    NoShellWasted,
    EchoesToSpare,
}

impl From<Challenge> for Medal {
    fn from(challenge: Challenge) -> Self {
        match challenge {
            Challenge::NeverMarked => Self::NeverMarked,
            Challenge::NoTether => Self::NoTether,
            Challenge::EveryTank => Self::EveryTank,
            Challenge::NoShellWasted => Self::NoShellWasted,
            Challenge::EchoesToSpare => Self::EchoesToSpare,
        }
    }
}

impl Medal {
    /// Whether it is given for winning at all, and so to an assisted run too.
    pub fn is_for_winning(self) -> bool {
        matches!(self, Self::Escaped | Self::Cleared | Self::Secured)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Escaped => "Escaped",
            Self::NeverSeen => "Never seen, no gadget",
            Self::WithinPar => "Within par",
            Self::Cleared => "Cleared",
            Self::NoLifeLost => "No life lost",
            Self::NeverHit => "Never hit",
            Self::Halfway => "Four waves",
            Self::Secured => "Locked down",
            Self::FewDrags => "Within par for moves",
            Self::WithinAMinute => "Within a minute",
            Self::NeverMarked => "Never marked",
            Self::NoTether => "No tether",
            Self::EveryTank => "Every tank wrecked",
            Self::NoShellWasted => "No shell wasted",
            Self::EchoesToSpare => "Two echoes to spare",
        }
    }
}
