//! The kinds of place that a level can be, and the rooms that each has.

use super::request::{LevelKind, Request};
use crate::frame::{Hue, Palette, Surface};

pub struct Theme {
    pub name: &'static str,
    pub palette: Palette,
    /// What the cells that are filled in have on them.
    pub roof: Roof,
    /// The first is where a thief starts, and the second holds a gem. The rest come in any order.
    pub rooms: &'static [RoomStyle],
}

#[derive(Clone, Copy)]
pub struct RoomStyle {
    pub name: &'static str,
    pub floor: Surface,
    pub cover: Cover,
    pub trim: Trim,
    /// Of its rugs and lamps.
    pub hue: Hue,
}

impl RoomStyle {
    pub fn is_open_ground(&self) -> bool {
        matches!(
            self.floor,
            Surface::Regolith | Surface::Sand | Surface::Snow
        )
    }

    /// Whether rocks would look at home over its floor.
    pub fn is_rough(&self) -> bool {
        let is_industrial = matches!(
            self.floor,
            Surface::Concrete | Surface::Plates | Surface::Foundry
        );
        is_industrial || self.is_open_ground()
    }
}

/// What stands out in a room.
#[derive(Clone, Copy)]
pub enum Cover {
    Columns,
    Statue,
    Cases,
    Table,
    Desks,
    Stacks,
    Crates,
    Machines,
    Garden,
}

/// What stands along its walls.
#[derive(Clone, Copy)]
pub enum Trim {
    Plants,
    Benches,
    Shelves,
    Cabinets,
    Barrels,
    Engines,
}

#[derive(Clone, Copy)]
pub enum Roof {
    Paintings,
    Vents,
}

/// They come in turn, so that neighbouring seeds and the floors of a run never share one.
pub fn theme_for(request: Request) -> &'static Theme {
    let themes = themes_for(request.kind);
    let turn = request.seed % themes.len() as u64 + u64::from(request.difficulty.number());
    themes[turn as usize % themes.len()]
}

fn themes_for(kind: LevelKind) -> &'static [&'static Theme] {
    match kind {
        LevelKind::Heist => &[
            &MUSEUM,
            &BANK,
            &MANOR,
            &DEPOT,
            &LIBRARY,
            &CASINO,
            &LABORATORY,
        ],
        LevelKind::BlindSpot => &[&MINE, &QUARRY, &STATION, &SMELTER, &ICE_WORKS],
    }
}

/// One goes before a theme's name.
pub const EPITHETS: [&str; 14] = [
    "Old", "New", "North", "South", "East", "West", "Upper", "Lower", "Grand", "Far", "High",
    "Silent", "Lonely", "Winter",
];

macro_rules! rooms {
    ($($name:literal: $floor:ident, $cover:ident, $trim:ident, $hue:ident;)*) => {
        &[$(RoomStyle {
            name: $name,
            floor: Surface::$floor,
            cover: Cover::$cover,
            trim: Trim::$trim,
            hue: Hue::$hue,
        }),*]
    };
}

const MUSEUM: Theme = Theme {
    name: "Museum",
    palette: Palette::Velvet,
    roof: Roof::Paintings,
    rooms: rooms! {
        "Foyer": Chequer, Table, Plants, Red;
        "Treasury": Carpet, Cases, Cabinets, Gold;
        "Sculpture": Marble, Statue, Benches, Violet;
        "Antiquities": Flagstones, Columns, Plants, Gold;
        "Coins": Parquet, Cases, Benches, Green;
        "Archive": Planks, Stacks, Shelves, Gold;
        "Palm court": Tiles, Garden, Benches, Green;
        "Porcelain": Marble, Cases, Cabinets, Blue;
        "Stores": Concrete, Crates, Barrels, White;
        "Long hall": Parquet, Columns, Benches, Red;
    },
};

const BANK: Theme = Theme {
    name: "Bank",
    palette: Palette::Slate,
    roof: Roof::Paintings,
    rooms: rooms! {
        "Lobby": Marble, Table, Plants, Blue;
        "Vault": Plates, Cases, Cabinets, Gold;
        "Banking hall": Chequer, Columns, Benches, Green;
        "Tellers": Marble, Desks, Plants, Green;
        "Boardroom": Parquet, Table, Shelves, Red;
        "Ledgers": Planks, Stacks, Shelves, Gold;
        "Loans": CarpetTiles, Desks, Plants, White;
        "Deposit boxes": Plates, Stacks, Cabinets, Blue;
        "Atrium": Tiles, Statue, Plants, Gold;
        "Boilers": Concrete, Machines, Barrels, Red;
    },
};

const MANOR: Theme = Theme {
    name: "Manor",
    palette: Palette::Moonlight,
    roof: Roof::Paintings,
    rooms: rooms! {
        "Garden": Grass, Garden, Plants, Violet;
        "Collection": Carpet, Cases, Cabinets, Gold;
        "Dining room": Parquet, Table, Cabinets, Red;
        "Ballroom": Chequer, Columns, Benches, Gold;
        "Study": Planks, Table, Shelves, Green;
        "Courtyard": Cobbles, Statue, Plants, White;
        "Cellar": Flagstones, Crates, Barrels, Gold;
        "Orangery": Tiles, Garden, Benches, Gold;
        "Library": Parquet, Stacks, Shelves, Red;
        "Kitchen": Flagstones, Table, Barrels, White;
    },
};

const DEPOT: Theme = Theme {
    name: "Depot",
    palette: Palette::Brass,
    roof: Roof::Vents,
    rooms: rooms! {
        "Yard": Cobbles, Crates, Barrels, Gold;
        "Strongroom": Plates, Cases, Cabinets, Gold;
        "Loading bay": Concrete, Crates, Barrels, Gold;
        "Racks": Concrete, Stacks, Shelves, White;
        "Packing": Planks, Desks, Barrels, Gold;
        "Pump room": Foundry, Machines, Engines, Red;
        "Dispatch": CarpetTiles, Desks, Plants, Green;
        "Cold store": Tiles, Crates, Engines, Blue;
        "Customs": Flagstones, Columns, Benches, Blue;
        "Workshop": Plates, Machines, Barrels, Gold;
    },
};

const LIBRARY: Theme = Theme {
    name: "Library",
    palette: Palette::Jade,
    roof: Roof::Paintings,
    rooms: rooms! {
        "Returns": Tiles, Table, Plants, Gold;
        "Rare books": Carpet, Cases, Shelves, Gold;
        "Reading room": Parquet, Desks, Shelves, Green;
        "History": Planks, Stacks, Shelves, Gold;
        "Rotunda": Marble, Statue, Benches, Gold;
        "Maps": Parquet, Table, Cabinets, Blue;
        "Cloister": Flagstones, Columns, Plants, White;
        "Poetry": Carpet, Stacks, Benches, Red;
        "Bindery": Planks, Machines, Shelves, Gold;
        "Quadrangle": Grass, Garden, Benches, White;
    },
};

const CASINO: Theme = Theme {
    name: "Casino",
    palette: Palette::Ember,
    roof: Roof::Paintings,
    rooms: rooms! {
        "Cloakroom": Marble, Table, Plants, Red;
        "Counting room": Plates, Cases, Cabinets, Gold;
        "Card room": Carpet, Desks, Plants, Green;
        "Slots": CarpetTiles, Machines, Engines, Violet;
        "Salon": Parquet, Table, Benches, Red;
        "Fountain": Tiles, Garden, Benches, Blue;
        "Dance floor": Chequer, Columns, Benches, Violet;
        "Wine store": Flagstones, Crates, Barrels, Gold;
        "Trophies": Marble, Statue, Cabinets, Gold;
        "High stakes": Carpet, Table, Plants, Gold;
    },
};

const LABORATORY: Theme = Theme {
    name: "Laboratory",
    palette: Palette::Midnight,
    roof: Roof::Vents,
    rooms: rooms! {
        "Reception": CarpetTiles, Table, Plants, Blue;
        "Samples": Tiles, Cases, Cabinets, Violet;
        "Servers": Plates, Machines, Engines, Blue;
        "Wet lab": Tiles, Desks, Cabinets, Green;
        "Greenhouse": Grass, Garden, Plants, Green;
        "Reactor": Foundry, Machines, Barrels, Red;
        "Offices": CarpetTiles, Desks, Plants, White;
        "Supplies": Concrete, Stacks, Barrels, White;
        "Clean room": Marble, Cases, Engines, Blue;
        "Atrium": Chequer, Columns, Benches, Violet;
    },
};

const MINE: Theme = Theme {
    name: "Mine",
    palette: Palette::Midnight,
    roof: Roof::Vents,
    rooms: rooms! {
        "Dock": Plates, Crates, Engines, Blue;
        "Assay": Plates, Machines, Engines, Violet;
        "Pit": Regolith, Crates, Barrels, Violet;
        "Spoil heap": Regolith, Crates, Barrels, Blue;
        "Winding house": Concrete, Machines, Engines, Gold;
        "Cutting": Regolith, Columns, Engines, Gold;
        "Sorting": Foundry, Machines, Barrels, Red;
    },
};

const QUARRY: Theme = Theme {
    name: "Quarry",
    palette: Palette::Brass,
    roof: Roof::Vents,
    rooms: rooms! {
        "Gate": Concrete, Crates, Barrels, Gold;
        "Safe store": Plates, Stacks, Engines, Violet;
        "Face": Sand, Crates, Barrels, Gold;
        "Bench": Regolith, Columns, Barrels, Gold;
        "Crusher": Foundry, Machines, Engines, Red;
        "Sidings": Sand, Crates, Engines, White;
        "Weighbridge": Concrete, Machines, Barrels, Green;
    },
};

const STATION: Theme = Theme {
    name: "Station",
    palette: Palette::Jade,
    roof: Roof::Vents,
    rooms: rooms! {
        "Stores": Plates, Crates, Engines, Green;
        "Control": Chequer, Desks, Cabinets, Violet;
        "Landing pad": Concrete, Crates, Barrels, White;
        "Hydroponics": Grass, Garden, Plants, Green;
        "Mess": Tiles, Desks, Benches, Gold;
        "Antenna field": Regolith, Columns, Engines, Blue;
        "Life support": Plates, Machines, Engines, Blue;
    },
};

const SMELTER: Theme = Theme {
    name: "Smelter",
    palette: Palette::Ember,
    roof: Roof::Vents,
    rooms: rooms! {
        "Ore dock": Concrete, Crates, Barrels, Gold;
        "Crucible": Foundry, Columns, Engines, Red;
        "Slag field": Regolith, Crates, Barrels, Red;
        "Rolling mill": Foundry, Machines, Engines, Gold;
        "Casting": Plates, Machines, Barrels, Red;
        "Coke yard": Regolith, Columns, Barrels, Gold;
        "Ingots": Concrete, Crates, Engines, White;
    },
};

const ICE_WORKS: Theme = Theme {
    name: "Ice Works",
    palette: Palette::Slate,
    roof: Roof::Vents,
    rooms: rooms! {
        "Shelter": Plates, Crates, Engines, Gold;
        "Cold vault": Tiles, Cases, Cabinets, Violet;
        "Drift": Snow, Crates, Barrels, Blue;
        "Bore hole": Snow, Columns, Engines, White;
        "Melt tanks": Plates, Machines, Barrels, Blue;
        "Moraine": Regolith, Crates, Barrels, Blue;
        "Pumps": Concrete, Machines, Engines, Green;
    },
};
