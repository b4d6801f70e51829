//! A row of cards, of which the player takes one.

use super::note::Ink;
use crate::geometry::Rect;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    pub subtitle: String,
    pub cards: Vec<Card>,
    /// An index into the cards.
    pub selected: u32,
    /// The tick at which they were dealt.
    pub opened: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// In the world, so that the rules can tell which card the pointer is on.
    pub area: Rect,
    pub emblem: Emblem,
    pub ink: Ink,
    /// What sort of card it is.
    pub family: String,
    pub name: String,
    pub text: String,
}

/// The picture on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Emblem {
    CurvingShot = 0,
    TwoShots = 1,
    HotCone = 2,
    Shield = 3,
    Orbit = 4,
    LongCone = 5,
    StreamOfShots = 6,
    SlowShots = 7,
    FadingCone = 8,
    TwoCones = 9,
    TwoShips = 10,
}
