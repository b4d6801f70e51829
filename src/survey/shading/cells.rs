//! What the cells of the shading's raster hold, and where they lie.

use crate::frame::Raster;
use crate::geometry::{DVec2, xy};

pub const WALL: u8 = 0;
pub const NEVER_SEEN: u8 = 1;
pub const SEEN: u8 = 2;

pub fn center_of(raster: &Raster, cell: usize) -> DVec2 {
    let columns = raster.columns as usize;
    let column = cell % columns;
    let row = cell / columns;
    raster.area.min() + (xy(column as f64, row as f64) + 0.5) * raster.cell_size()
}

/// The cells to the left, to the right, below and above, less any that are off the raster.
pub fn neighbours(raster: &Raster, cell: usize) -> impl Iterator<Item = usize> + use<> {
    let columns = raster.columns as isize;
    let rows = raster.cells.len() as isize / columns;
    let column = cell as isize % columns;
    let row = cell as isize / columns;
    let sides = [
        (column - 1, row),
        (column + 1, row),
        (column, row - 1),
        (column, row + 1),
    ];
    sides
        .into_iter()
        .filter(move |(column, row)| (0..columns).contains(column) && (0..rows).contains(row))
        .map(move |(column, row)| (row * columns + column) as usize)
}
