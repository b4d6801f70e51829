//! The colours of each palette and hue that a level can choose.

use super::screen::Color32;
use super::theme::hex;
use crate::frame::{Hue, Palette};

/// A light of `0x808080` shows a surface in its own colour.
#[derive(Clone, Copy)]
pub struct Colours {
    /// The light on the floor.
    pub ambient: Color32,
    /// The light on top of whatever stands.
    pub overhead: Color32,
    /// In full light.
    pub wall: Color32,
    /// The far one and the near one.
    pub nebulae: [Color32; 2],
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let [ambient, overhead, wall, far, near] = match palette {
            Palette::Midnight => [0x343E66, 0x525A7C, 0x2C3248, 0x24409C, 0x6C2C90],
            Palette::Velvet => [0x463A60, 0x605478, 0x40283C, 0x5C2890, 0x9C2C5C],
            Palette::Jade => [0x2A4850, 0x4A6A70, 0x203838, 0x106860, 0x24489C],
            Palette::Brass => [0x444050, 0x686264, 0x342C24, 0x70501C, 0x24486C],
            Palette::Slate => [0x364456, 0x586474, 0x282E38, 0x34506C, 0x1C6C78],
            Palette::Dusk => [0x645C6C, 0x746C7C, 0x3C3034, 0x843C58, 0x3C3898],
            Palette::Moonlight => [0x425674, 0x5A6E88, 0x28343C, 0x1C5898, 0x2C8880],
            Palette::Ember => [0x483C48, 0x685A60, 0x302428, 0x8C281C, 0x783C78],
        }
        .map(hex);
        Self {
            ambient,
            overhead,
            wall,
            nebulae: [far, near],
        }
    }
}

/// In full light.
pub fn hue(hue: Hue) -> Color32 {
    hex(match hue {
        Hue::White => 0xC4C8D0,
        Hue::Red => 0xB04860,
        Hue::Gold => 0xD8A848,
        Hue::Green => 0x409870,
        Hue::Blue => 0x4470C4,
        Hue::Violet => 0x9060C8,
    })
}
