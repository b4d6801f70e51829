//! Arena files: a map of letters, each two units square.

use super::Model;
use crate::geometry::{DVec2, xy};
use std::sync::LazyLock;

pub(super) const TILE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Brick,
    Steel,
    Bush,
    Tank(Model),
}

#[derive(serde::Deserialize)]
pub(super) struct Arena {
    pub name: String,
    pub tip: String,
    map: String,
    /// The tanks that come in, a letter each, as others are destroyed.
    reserves: String,
}

macro_rules! arenas {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../assets/arenas/", $name, ".toml"))),*] };
}

pub(super) static ARENAS: LazyLock<[Arena; super::ARENA_COUNT]> = LazyLock::new(|| {
    arenas!(
        "1-yard",
        "2-orchard",
        "3-foundry",
        "4-old-town",
        "5-crossfire",
        "6-citadel"
    )
    .map(|text| toml_edit::de::from_str(text).expect("the built-in arenas are tested"))
});

fn tile(letter: char) -> Option<Tile> {
    Some(match letter {
        '#' => Tile::Brick,
        '@' => Tile::Steel,
        '*' => Tile::Bush,
        'P' => Tile::Tank(Model::Player),
        's' => Tile::Tank(Model::Scout),
        'g' => Tile::Tank(Model::Gunner),
        'h' => Tile::Tank(Model::Heavy),
        _ => return None,
    })
}

impl Arena {
    pub fn size(&self) -> DVec2 {
        xy(
            self.map.lines().map(str::len).max().unwrap_or(0) as f64,
            self.map.lines().count() as f64,
        ) * TILE
    }

    /// Each tile with its centre.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, DVec2)> + '_ {
        self.map.lines().rev().enumerate().flat_map(|(row, line)| {
            let center = move |column: usize| (xy(column as f64, row as f64) + 0.5) * TILE;
            line.chars()
                .enumerate()
                .filter_map(move |(column, letter)| Some((tile(letter)?, center(column))))
        })
    }

    /// The last to come in is first.
    pub fn reserves(&self) -> Vec<Model> {
        self.reserves
            .chars()
            .rev()
            .filter_map(|letter| {
                if let Some(Tile::Tank(model)) = tile(letter) {
                    Some(model)
                } else {
                    None
                }
            })
            .collect()
    }
}
