//! Cutting an arena's rects of brick and steel into blocks, so that a shell breaks one brick.

use super::material::Material;
use crate::geometry::{DVec2, Rect, Shape};

/// In world units.
const BRICK_WIDTH: f64 = 1.0;
const PLATE_WIDTH: f64 = 2.0;
/// An arena that would have more blocks than this gets larger ones.
const MOST_BLOCKS: f64 = 40_000.0;

#[derive(Clone, Copy)]
pub struct BlockCutter {
    /// How many times their usual width the blocks are.
    scale: f64,
}

impl BlockCutter {
    /// The finest that suits all the pieces of an arena's walls.
    pub fn for_pieces(pieces: &[(&Shape, Material)]) -> Self {
        let mut cutter = Self { scale: 1.0 };
        loop {
            let mut extra_blocks = 0.0;
            for &(piece, material) in pieces {
                extra_blocks += cutter.counts(piece, material).element_product() - 1.0;
            }
            if extra_blocks <= MOST_BLOCKS {
                return cutter;
            }
            cutter.scale *= 2.0;
        }
    }

    /// The blocks of one wall. Other shapes and materials stay whole.
    pub fn cut(self, pieces: &[Shape], material: Material) -> Vec<Shape> {
        let mut blocks = Vec::new();
        for piece in pieces {
            let counts = self.counts(piece, material);
            if counts == DVec2::ONE {
                blocks.push(piece.clone());
            } else {
                add_grid(piece.bounds(), counts, &mut blocks);
            }
        }
        blocks
    }

    /// How many blocks go across a piece, and how many up it.
    fn counts(self, piece: &Shape, material: Material) -> DVec2 {
        let (rect, width) = match (piece, material) {
            (Shape::Rect(rect), Material::Brick) => (rect, BRICK_WIDTH),
            (Shape::Rect(rect), Material::Steel) => (rect, PLATE_WIDTH),
            _ => return DVec2::ONE,
        };
        (rect.size() / (width * self.scale)).round().max(DVec2::ONE)
    }
}

fn add_grid(whole: Rect, counts: DVec2, blocks: &mut Vec<Shape>) {
    let corner = |column: u32, row: u32| {
        whole.min() + whole.size() * DVec2::new(column.into(), row.into()) / counts
    };
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            blocks.push(Rect::spanning(corner(column, row), corner(column + 1, row + 1)).into());
        }
    }
}
