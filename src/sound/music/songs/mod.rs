//! One file a song.

mod asteroids;
mod blind_spot;
mod heist;
mod lockdown;
mod sandbox;
mod tanks;
mod title;

use super::notation::parse_key;
use super::song::Song;
use crate::catalogue::Group;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    BlindSpot,
    Heist,
    Lockdown,
    Tanks,
    Asteroids,
    Sandbox,
}

impl Tune {
    /// The lab has none.
    pub fn of(group: Group) -> Option<Self> {
        match group {
            Group::BlindSpot => Some(Self::BlindSpot),
            Group::Stealth => Some(Self::Heist),
            Group::Lockdown => Some(Self::Lockdown),
            Group::Tanks => Some(Self::Tanks),
            Group::Asteroids => Some(Self::Asteroids),
            Group::Sandbox => Some(Self::Sandbox),
            Group::Lab => None,
        }
    }

    /// Its home note, as a MIDI number near the top of a melody's range.
    pub fn tonic(self) -> Option<i32> {
        parse_key(self.song().tonic)
    }

    pub(super) fn song(self) -> &'static Song {
        match self {
            Self::Title => &title::SONG,
            Self::BlindSpot => &blind_spot::SONG,
            Self::Heist => &heist::SONG,
            Self::Lockdown => &lockdown::SONG,
            Self::Tanks => &tanks::SONG,
            Self::Asteroids => &asteroids::SONG,
            Self::Sandbox => &sandbox::SONG,
        }
    }
}
