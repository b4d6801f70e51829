//! What makes a floor a place: its surface, its light and its props. No rule reads any of it.

use crate::geometry::{Angle, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    /// Space has none, and ignores it.
    pub surface: Surface,
    pub palette: Palette,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
#[repr(u16)]
pub enum Surface {
    #[default]
    Plates = 0,
    Marble = 1,
    Chequer = 2,
    Tiles = 3,
    Parquet = 4,
    Planks = 5,
    Carpet = 6,
    CarpetTiles = 7,
    Concrete = 8,
    Flagstones = 9,
    Cobbles = 10,
    Foundry = 11,
    Sand = 12,
    Grass = 13,
    Snow = 14,
    Regolith = 15,
}

/// The colours of the ambient light, the walls and the nebulae.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
#[repr(u16)]
pub enum Palette {
    #[default]
    Midnight = 0,
    Velvet = 1,
    Jade = 2,
    Brass = 3,
    Slate = 4,
    Dusk = 5,
    Moonlight = 6,
    Ember = 7,
}

/// It lies flat or hangs on a wall, and so stops nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    /// Before it is turned about its middle.
    pub area: Rect,
    pub turn: Angle,
    pub hue: Hue,
    /// Of paving or a drift.
    pub surface: Surface,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
#[repr(u16)]
pub enum PropKind {
    /// Another surface, with a straight border.
    Paving = 0,
    /// Another surface, in a patch with a soft edge.
    Drift = 1,
    #[default]
    Rug = 2,
    Medallion = 3,
    Gear = 4,
    Grate = 5,
    Stripes = 6,
    Ring = 7,
    Rails = 8,
    Puddle = 9,
    Crater = 10,
    Flowers = 11,
    Papers = 12,
    Painting = 13,
    /// A soft pool of light.
    Lamp = 14,
    /// The moon's light through panes.
    Window = 15,
    /// A grate with a glow under it.
    Furnace = 16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Hue {
    #[default]
    White = 0,
    Red = 1,
    Gold = 2,
    Green = 3,
    Blue = 4,
    Violet = 5,
}
