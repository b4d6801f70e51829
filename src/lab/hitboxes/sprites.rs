//! The monster and the arrow, read from the built-in sprite sheet.

use crate::frame::{Paint, Raster};
use crate::geometry::{DVec2, Rect, xy};
use std::sync::LazyLock;

/// The monster and then the arrow, side by side.
const SHEET_PNG: &[u8] = include_bytes!("../../../assets/sprites/sheet.png");
/// In pixels.
pub const SPRITE_SIDE: usize = 32;
const SHEET_WIDTH: usize = 2 * SPRITE_SIDE;

/// In world units.
const MONSTER_PIXEL_SIZE: f64 = 0.36;
const ARROW_PIXEL_SIZE: f64 = MONSTER_PIXEL_SIZE / 2.6;

/// A raster's cell that has no paint.
const CLEAR: u8 = 0;

/// Each has its middle at the origin.
pub static MONSTER_SPRITE: LazyLock<Raster> = LazyLock::new(|| read_sprite(0, MONSTER_PIXEL_SIZE));
pub static ARROW_SPRITE: LazyLock<Raster> =
    LazyLock::new(|| read_sprite(SPRITE_SIDE, ARROW_PIXEL_SIZE));

pub struct Pixel {
    /// From the bottom.
    pub row: usize,
    /// About the monster's middle.
    pub area: Rect,
    pub is_opaque: bool,
}

/// In the order of the sprite's cells.
pub fn monster_pixels() -> impl Iterator<Item = Pixel> {
    (0..MONSTER_SPRITE.cells.len()).map(monster_pixel)
}

fn monster_pixel(index: usize) -> Pixel {
    let row = index / SPRITE_SIDE;
    let column = index % SPRITE_SIDE;
    let corner = MONSTER_SPRITE.area.min() + xy(column as f64, row as f64) * MONSTER_PIXEL_SIZE;
    Pixel {
        row,
        area: Rect::spanning(corner, corner + MONSTER_PIXEL_SIZE),
        is_opaque: MONSTER_SPRITE.cells[index] != CLEAR,
    }
}

fn read_sprite(first_column: usize, pixel_size: f64) -> Raster {
    let bytes = decode_sheet().expect("the built-in sheet is tested");
    let (sheet, _) = bytes.as_chunks::<4>();
    let mut palette = Vec::new();
    let mut cells = Vec::new();
    // A PNG's rows run downward, and a raster's upward.
    for row in sheet.chunks(SHEET_WIDTH).rev() {
        for &[red, green, blue, alpha] in &row[first_column..first_column + SPRITE_SIDE] {
            let cell = find_or_add(&mut palette, Paint::Rgb([red, green, blue]));
            cells.push(if alpha == 0 { CLEAR } else { cell });
        }
    }
    Raster {
        area: Rect::around(DVec2::ZERO, DVec2::splat(SPRITE_SIDE as f64 * pixel_size)),
        columns: SPRITE_SIDE as u32,
        palette,
        cells,
    }
}

/// Four bytes a pixel: red, green, blue and alpha.
fn decode_sheet() -> Result<Vec<u8>, png::DecodingError> {
    let mut reader = png::Decoder::new(SHEET_PNG).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut bytes)?;
    Ok(bytes)
}

/// The cell that stands for a paint. They count from 1.
fn find_or_add(palette: &mut Vec<Paint>, paint: Paint) -> u8 {
    if let Some(index) = palette.iter().position(|&known| known == paint) {
        return index as u8 + 1;
    }
    palette.push(paint);
    palette.len() as u8
}
