//! The names that a file gives to games, surfaces, palettes and props.

use super::choice::{Choice, Names};
use crate::frame::{Hue, Palette, PropKind, Surface};
use crate::level::game::Game;

impl Choice for Game {
    const NOUN: &'static str = "game";
    const NAMES: Names<Self> = &[
        ("heist", Self::Heist),
        ("lockdown", Self::Lockdown),
        ("tanks", Self::Tanks),
        ("blind-spot", Self::BlindSpot),
    ];
}

impl Choice for Surface {
    const NOUN: &'static str = "floor";
    const NAMES: Names<Self> = &[
        ("plates", Self::Plates),
        ("marble", Self::Marble),
        ("chequer", Self::Chequer),
        ("tiles", Self::Tiles),
        ("parquet", Self::Parquet),
        ("planks", Self::Planks),
        ("carpet", Self::Carpet),
        ("carpet-tiles", Self::CarpetTiles),
        ("concrete", Self::Concrete),
        ("flagstones", Self::Flagstones),
        ("cobbles", Self::Cobbles),
        ("foundry", Self::Foundry),
        ("sand", Self::Sand),
        ("grass", Self::Grass),
        ("snow", Self::Snow),
        ("regolith", Self::Regolith),
    ];
}

impl Choice for Palette {
    const NOUN: &'static str = "palette";
    const NAMES: Names<Self> = &[
        ("midnight", Self::Midnight),
        ("velvet", Self::Velvet),
        ("jade", Self::Jade),
        ("brass", Self::Brass),
        ("slate", Self::Slate),
        ("dusk", Self::Dusk),
        ("moonlight", Self::Moonlight),
        ("ember", Self::Ember),
    ];
}

impl Choice for PropKind {
    const NOUN: &'static str = "prop";
    const NAMES: Names<Self> = &[
        ("paving", Self::Paving),
        ("drift", Self::Drift),
        ("rug", Self::Rug),
        ("medallion", Self::Medallion),
        ("gear", Self::Gear),
        ("grate", Self::Grate),
        ("furnace", Self::Furnace),
        ("stripes", Self::Stripes),
        ("ring", Self::Ring),
        ("rails", Self::Rails),
        ("puddle", Self::Puddle),
        ("crater", Self::Crater),
        ("flowers", Self::Flowers),
        ("papers", Self::Papers),
        ("painting", Self::Painting),
        ("lamp", Self::Lamp),
        ("window", Self::Window),
    ];
}

impl Choice for Hue {
    const NOUN: &'static str = "colour";
    const NAMES: Names<Self> = &[
        ("white", Self::White),
        ("red", Self::Red),
        ("gold", Self::Gold),
        ("green", Self::Green),
        ("blue", Self::Blue),
        ("violet", Self::Violet),
    ];
}
