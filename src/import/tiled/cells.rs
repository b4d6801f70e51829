//! The tiles of all of a map's layers, and the floor that they cover.

use super::data::{Block, Gid};
use super::layers::FlatLayer;
use super::model::Map;
use crate::geometry::{DVec2, Rect, xy};
use crate::platform::yield_now;
use anyhow::{Context, Result, ensure};

/// In all layers together, counting empty cells. They unpack to 64 MB.
const MOST_TILES: usize = 16_000_000;

/// A rectangle of a layer's tiles.
pub struct TileBlock {
    /// In tiles.
    corner: DVec2,
    width: usize,
    gids: Vec<Gid>,
}

impl TileBlock {
    /// The cells of one row that have a tile, each with its top left corner in tiles.
    pub fn row(&self, row: usize) -> impl Iterator<Item = (DVec2, Gid)> {
        let gids = self.gids[row * self.width..][..self.width]
            .iter()
            .enumerate();
        gids.filter(|(_, gid)| gid.number() != 0)
            .map(move |(column, gid)| (self.corner + xy(column as f64, row as f64), *gid))
    }

    pub fn height(&self) -> usize {
        self.gids.len() / self.width
    }
}

/// Those of each layer.
pub async fn unpack_tiles(map: &Map, layers: &[FlatLayer<'_>]) -> Result<Vec<Vec<TileBlock>>> {
    let all_blocks = layers.iter().flat_map(|flat| Block::all_of(flat.layer));
    let count = all_blocks.fold(0, |sum, block| block.tile_count().saturating_add(sum));
    ensure!(
        count <= MOST_TILES,
        "its layers have {count} tiles in all, over the limit of {MOST_TILES}"
    );
    let mut unpacked = Vec::new();
    for layer in layers {
        let mut blocks = Vec::new();
        for block in Block::all_of(layer.layer) {
            if map.infinite && block.is_blank() {
                continue;
            }
            blocks.push(TileBlock {
                corner: block.corner.as_dvec2(),
                width: block.width,
                gids: block.unpack().with_context(|| layer.in_messages())?,
            });
            yield_now().await;
        }
        unpacked.push(blocks);
    }
    Ok(unpacked)
}

pub fn floor_in_pixels(map: &Map, layers: &[FlatLayer], tiles: &[Vec<TileBlock>]) -> Rect {
    let cell_size = xy(map.tilewidth, map.tileheight);
    let stated_size = xy(map.width.into(), map.height.into()) * cell_size;
    let stated = Rect::spanning(DVec2::ZERO, stated_size);
    if !map.infinite {
        return stated;
    }
    let mut round_tiles: Option<Rect> = None;
    for (layer, blocks) in layers.iter().zip(tiles) {
        for block in blocks {
            for (cell, _) in (0..block.height()).flat_map(|row| block.row(row)) {
                let corner = layer.offset + cell * cell_size;
                let square = Rect::spanning(corner, corner + cell_size);
                round_tiles = Some(round_tiles.map_or(square, |so_far| so_far.union(&square)));
            }
        }
    }
    round_tiles.unwrap_or(stated)
}
