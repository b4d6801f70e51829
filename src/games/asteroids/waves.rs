//! What each of the eight waves is made of. The ninth is the first again, but harder, and so on.

use super::roles::{FoeKind, RockSize};
use crate::frame::{Look, Palette};

pub(super) const WAVES: u32 = 8;

pub(super) struct Wave {
    pub name: &'static str,
    pub tip: &'static str,
    pub sky: Palette,
    pub terrain: Terrain,
    pub rocks: Rocks,
    /// How many of each are kept in play.
    pub foes: &'static [(FoeKind, u32)],
    pub goal: Goal,
}

/// What stands in a wave's space, and how its rocks move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    Open,
    Planet,
    /// A current, with comets.
    Stream,
    Rings,
    Hulks,
    BlackHole,
}

/// Whatever is broken is replaced, so that space never empties.
pub(super) struct Rocks {
    pub look: Look,
    pub size: RockSize,
    pub count: u32,
    /// In units a second.
    pub speed: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quarry {
    Rocks,
    Foes(FoeKind),
    Crystals,
}

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub quarry: Quarry,
    pub count: u32,
}

impl Wave {
    /// Only a whole geode holds a crystal, so its pieces look like any rock.
    pub fn look_of(&self, size: RockSize) -> Look {
        match self.rocks.look {
            Look::Geode if size != self.rocks.size => Look::Rock,
            look => look,
        }
    }
}

impl Goal {
    const fn new(count: u32, quarry: Quarry) -> Self {
        Self { quarry, count }
    }

    pub fn boss(self) -> Option<FoeKind> {
        match self.quarry {
            Quarry::Foes(kind) if kind.is_boss() => Some(kind),
            _ => None,
        }
    }
}

impl Rocks {
    const fn new(count: u32, size: RockSize, look: Look, speed: f64) -> Self {
        Self {
            look,
            size,
            count,
            speed,
        }
    }
}

/// `number` is from 1.
pub(super) fn wave(number: u32) -> &'static Wave {
    &TABLE[((number - 1) % WAVES) as usize]
}

static TABLE: [Wave; WAVES as usize] = [
    Wave {
        name: "Home orbit",
        tip: "Break rocks. A raider in your radar takes double damage.",
        sky: Palette::Midnight,
        terrain: Terrain::Planet,
        rocks: Rocks::new(9, RockSize::Large, Look::Rock, 1.2),
        foes: &[(FoeKind::Raider, 1)],
        goal: Goal::new(60, Quarry::Rocks),
    },
    Wave {
        name: "Ice stream",
        tip: "Fly with the current, and keep out of a comet's lane.",
        sky: Palette::Moonlight,
        terrain: Terrain::Stream,
        rocks: Rocks::new(10, RockSize::Large, Look::Ice, 4.0),
        foes: &[(FoeKind::Raider, 1)],
        goal: Goal::new(100, Quarry::Rocks),
    },
    Wave {
        name: "Minefield",
        tip: "Shots pass through a mine until your radar lights it.",
        sky: Palette::Jade,
        terrain: Terrain::Open,
        rocks: Rocks::new(17, RockSize::Medium, Look::Rock, 1.0),
        foes: &[(FoeKind::Mine, 16), (FoeKind::Raider, 2)],
        goal: Goal::new(40, Quarry::Foes(FoeKind::Mine)),
    },
    Wave {
        name: "The Wraith",
        tip: "Only a narrow radar beam burns through its cloak.",
        sky: Palette::Velvet,
        terrain: Terrain::Open,
        rocks: Rocks::new(7, RockSize::Huge, Look::Chalk, 0.9),
        foes: &[(FoeKind::Phantom, 1)],
        goal: Goal::new(1, Quarry::Foes(FoeKind::Wraith)),
    },
    Wave {
        name: "The rings",
        tip: "Raiders reload in the rocks' shadows. Catch them as they come out.",
        sky: Palette::Brass,
        terrain: Terrain::Rings,
        rocks: Rocks::new(26, RockSize::Medium, Look::Sandstone, 2.8),
        foes: &[(FoeKind::Raider, 4)],
        goal: Goal::new(14, Quarry::Foes(FoeKind::Raider)),
    },
    Wave {
        name: "Ghost fleet",
        tip: "Phantoms hide behind the hulks, where the radar cannot reach.",
        sky: Palette::Slate,
        terrain: Terrain::Hulks,
        rocks: Rocks::new(12, RockSize::Medium, Look::Rock, 1.3),
        foes: &[(FoeKind::Phantom, 5), (FoeKind::Mine, 2)],
        goal: Goal::new(14, Quarry::Foes(FoeKind::Phantom)),
    },
    Wave {
        name: "The maw",
        tip: "Crack the geodes, and reel their crystals in with the radar.",
        sky: Palette::Dusk,
        terrain: Terrain::BlackHole,
        rocks: Rocks::new(8, RockSize::Large, Look::Geode, 3.4),
        foes: &[(FoeKind::Raider, 1), (FoeKind::Phantom, 1)],
        goal: Goal::new(18, Quarry::Crystals),
    },
    Wave {
        name: "The Warden",
        tip: "Light the relay to cut its shield: turn or widen your radar.",
        sky: Palette::Ember,
        terrain: Terrain::Open,
        rocks: Rocks::new(10, RockSize::Large, Look::Magma, 1.3),
        foes: &[(FoeKind::Raider, 1)],
        goal: Goal::new(1, Quarry::Foes(FoeKind::Warden)),
    },
];
