//! Every texture by name, and the function that paints it.

use super::paint::{opaque, white_mask};
use super::{fabric, foliage, metal, sky, stone, terrain, wood};
use crate::frame::Surface;
use crate::view::texture::{Mipmap, Texture};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// In texels. A tile is about this many pixels wide in a window 1,080 high.
const TILE_SIDE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Floor(Surface),
    /// The top of a wall, in grey.
    Masonry,
    Brick,
    Bush,
    Palm,
    Planet,
    GasGiant,
    /// A planet's, from above.
    Rings,
    /// Gas that spirals inward.
    Whirl,
    Nebula,
    /// The rays and the falloff of a light that shines from the middle.
    Beam,
}

impl Art {
    /// At the size that suits being drawn so many pixels wide.
    pub fn texture(self, pixels: f32) -> Arc<Texture> {
        let slot = self.slot();
        let mipmap = slot.get_or_init(|| Mipmap::new(self.paint()));
        mipmap.for_width(pixels).clone()
    }

    /// Each has its own, so that the window does not wait while a thumbnail paints another.
    fn slot(self) -> Arc<OnceLock<Mipmap>> {
        static SLOTS: Mutex<Vec<(Art, Arc<OnceLock<Mipmap>>)>> = Mutex::new(Vec::new());
        let mut slots = SLOTS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().find(|(art, _)| *art == self) {
            return slot.clone();
        }
        let slot = Arc::new(OnceLock::new());
        slots.push((self, slot.clone()));
        slot
    }

    fn paint(self) -> Texture {
        match self {
            Self::Floor(surface) => paint_floor(surface),
            Self::Masonry => opaque(256, stone::masonry),
            Self::Brick => opaque(TILE_SIDE, stone::brick),
            Self::Bush => foliage::bush(),
            Self::Palm => foliage::palm(),
            Self::Planet => sky::planet(),
            Self::GasGiant => sky::gas_giant(),
            Self::Rings => white_mask(512, sky::rings),
            Self::Whirl => white_mask(512, sky::whirl),
            Self::Nebula => white_mask(512, sky::nebula),
            Self::Beam => white_mask(256, sky::beam),
        }
    }
}

fn paint_floor(surface: Surface) -> Texture {
    let colour_at = match surface {
        Surface::Plates => metal::plates,
        Surface::Foundry => metal::tread_plate,
        Surface::Marble => stone::marble,
        Surface::Chequer => stone::chequer,
        Surface::Tiles => stone::tiles,
        Surface::Concrete => stone::concrete,
        Surface::Flagstones => stone::flagstones,
        Surface::Cobbles => stone::cobbles,
        Surface::Parquet => wood::parquet,
        Surface::Planks => wood::planks,
        Surface::Carpet => fabric::carpet,
        Surface::CarpetTiles => fabric::carpet_tiles,
        Surface::Sand => terrain::sand,
        Surface::Grass => terrain::grass,
        Surface::Snow => terrain::snow,
        Surface::Regolith => terrain::regolith,
    };
    opaque(TILE_SIDE, colour_at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    /// The sum of the differences in green between two lines of texels.
    fn jump(texture: &Texture, first: usize, second: usize, stride: usize) -> u32 {
        let mut sum = 0;
        for index in 0..texture.size[0] {
            let green = |start: usize| texture.pixels[start + index * stride].g();
            sum += u32::from(green(first).abs_diff(green(second)));
        }
        sum
    }

    #[test]
    fn no_floor_has_a_seam_where_it_repeats() {
        for &surface in Surface::VARIANTS {
            let texture = Art::Floor(surface).texture(f32::MAX);
            let side = texture.size[0];
            for (step, stride) in [(1, side), (side, 1)] {
                let seam = jump(&texture, (side - 1) * step, 0, stride);
                let inner = |line| jump(&texture, (line - 1) * step, line * step, stride);
                let largest = (1..side).map(inner).max().unwrap();
                assert!(seam <= largest * 5 / 4, "{surface:?}: {seam} and {largest}");
            }
        }
    }
}
