//! The games, and the two places to play about in.

use crate::scene::Medal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    BlindSpot,
    Stealth,
    Tanks,
    Asteroids,
    Lockdown,
    Sandbox,
    Lab,
}

impl Group {
    /// In the menu's order.
    pub const ALL: [Self; 7] = [
        Self::BlindSpot,
        Self::Stealth,
        Self::Tanks,
        Self::Asteroids,
        Self::Lockdown,
        Self::Sandbox,
        Self::Lab,
    ];

    /// On the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlindSpot => "blind-spot",
            Self::Stealth => "stealth",
            Self::Tanks => "tanks",
            Self::Asteroids => "asteroids",
            Self::Lockdown => "lockdown",
            Self::Sandbox => "sandbox",
            Self::Lab => "lab",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::BlindSpot => "Blind Spot",
            Self::Stealth => "Stealth",
            Self::Tanks => "Tanks",
            Self::Asteroids => "Asteroids",
            Self::Lockdown => "Lockdown",
            Self::Sandbox => "Sandbox",
            Self::Lab => "Lab",
        }
    }

    /// Those that each of its levels offers, easiest first. A room of Blind Spot adds its own.
    pub fn medals(self) -> &'static [Medal] {
        match self {
            Self::BlindSpot => &[Medal::Escaped, Medal::WithinPar],
            Self::Stealth => &[Medal::Escaped, Medal::NeverSeen, Medal::WithinPar],
            Self::Tanks => &[Medal::Cleared, Medal::NoLifeLost, Medal::NeverHit],
            Self::Asteroids => &[Medal::Halfway, Medal::Cleared, Medal::NoLifeLost],
            Self::Lockdown => &[Medal::Secured, Medal::FewDrags, Medal::WithinAMinute],
            Self::Sandbox | Self::Lab => &[],
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::BlindSpot => "Tanks shoot whatever a camera marks",
            Self::Stealth => "Slip past cameras and guards",
            Self::Tanks => "Hunt, and be hunted, by sight",
            Self::Asteroids => "Rocks, raiders and a radar",
            Self::Lockdown => "Aim cameras to keep a thief out",
            Self::Sandbox => "Everything at once, all draggable",
            Self::Lab => "How each collision test works",
        }
    }
}
