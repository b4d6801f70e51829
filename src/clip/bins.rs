//! Triangles, sorted by the tiles of an image that they may reach.

use super::triangle::{Block, Tile, Triangle};
use crate::view::{Layer, Texture, Vertex};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// In pixels.
const TILE_SIDE: usize = 32;

/// Tiles are numbered in rows from the top.
pub struct Bins<'a> {
    whole: Block,
    across: usize,
    triangles: Vec<Triangle<'a>>,
    bins: Vec<Bin>,
}

#[derive(Clone, Default)]
struct Bin {
    /// Indices, in the order drawn.
    triangles: Vec<usize>,
    hasher: FxHasher,
}

impl<'a> Bins<'a> {
    /// `size` is the image's, in pixels.
    pub fn of(layers: &'a [Layer], size: [u32; 2]) -> Self {
        let [width, height] = size.map(|side| side as usize);
        let across = width.div_ceil(TILE_SIDE);
        let mut bins = Self {
            whole: Block {
                columns: 0..width,
                rows: 0..height,
            },
            across,
            triangles: Vec::new(),
            bins: vec![Bin::default(); across * height.div_ceil(TILE_SIDE)],
        };
        for layer in layers {
            bins.add_layer(layer);
        }
        bins
    }

    pub fn len(&self) -> usize {
        self.bins.len()
    }

    /// Of all that is drawn on a tile.
    pub fn hash(&self, index: usize) -> u64 {
        self.bins[index].hasher.finish()
    }

    pub fn block(&self, index: usize) -> Block {
        let left = index % self.across * TILE_SIDE;
        let top = index / self.across * TILE_SIDE;
        Block {
            columns: left..self.whole.columns.end.min(left + TILE_SIDE),
            rows: top..self.whole.rows.end.min(top + TILE_SIDE),
        }
    }

    pub fn fill(&self, index: usize, tile: &mut Tile) {
        for &triangle in &self.bins[index].triangles {
            self.triangles[triangle].fill(tile);
        }
    }

    fn add_layer(&mut self, layer: &'a Layer) {
        let (triangles, _) = layer.mesh.indices.as_chunks::<3>();
        self.triangles.reserve(triangles.len());
        for indices in triangles {
            let vertices = indices.map(|index| &layer.mesh.vertices[index as usize]);
            if let Some(triangle) = Triangle::new(vertices, &layer.texture) {
                self.add(triangle, hash_of(vertices, &layer.texture));
            }
        }
    }

    fn add(&mut self, triangle: Triangle<'a>, hash: u64) {
        let Block { columns, rows } = triangle.bounds_within(&self.whole);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        for row in rows.start / TILE_SIDE..rows.end.div_ceil(TILE_SIDE) {
            for column in columns.start / TILE_SIDE..columns.end.div_ceil(TILE_SIDE) {
                let bin = &mut self.bins[row * self.across + column];
                bin.triangles.push(self.triangles.len());
                bin.hasher.write_u64(hash);
            }
        }
        self.triangles.push(triangle);
    }
}

fn hash_of(vertices: [&Vertex; 3], texture: &Arc<Texture>) -> u64 {
    let mut hasher = FxHasher::default();
    for Vertex { pos, uv, color } in vertices {
        for coordinate in [pos.x, pos.y, uv.x, uv.y] {
            hasher.write_u32(coordinate.to_bits());
        }
        hasher.write_u32(u32::from_le_bytes(color.to_array()));
    }
    Arc::as_ptr(texture).hash(&mut hasher);
    hasher.finish()
}
