//! Finds the cells of a raster whose centres are in a polygon, row by row.

use crate::frame::Raster;
use crate::geometry::DVec2;
use std::ops::Range;

/// Where in a cell it is tested, in cells. That is a hair off its centre, so that the seam of two
/// cones that a designer has lined up passes through none.
const TESTED_AT: DVec2 = DVec2::new(0.501_237, 0.500_713);

pub struct Filler {
    origin: DVec2,
    cell_size: DVec2,
    columns: usize,
    /// For each row, the first column after each place where the polygon's boundary crosses it.
    crossings: Vec<Vec<usize>>,
}

impl Filler {
    pub fn new(raster: &Raster) -> Self {
        let columns = raster.columns as usize;
        Self {
            origin: raster.area.min() + TESTED_AT * raster.cell_size(),
            cell_size: raster.cell_size(),
            columns,
            crossings: vec![Vec::new(); raster.cells.len() / columns],
        }
    }

    /// Visits each run of cells in a row that is inside a polygon.
    pub fn fill(&mut self, corners: &[DVec2], mut visit: impl FnMut(Range<usize>)) {
        let mut lowest = usize::MAX;
        let mut highest = 0;
        for (index, &from) in corners.iter().enumerate() {
            let rows = self.add_crossings(from, corners[(index + 1) % corners.len()]);
            lowest = lowest.min(rows.start);
            highest = highest.max(rows.end);
        }
        for row in lowest..highest {
            let first_cell = row * self.columns;
            let crossings = &mut self.crossings[row];
            crossings.sort_unstable();
            for pair in crossings.chunks_exact(2) {
                visit(first_cell + pair[0]..first_cell + pair[1]);
            }
            crossings.clear();
        }
    }

    /// Returns the rows that the edge crosses.
    fn add_crossings(&mut self, from: DVec2, to: DVec2) -> Range<usize> {
        let from = (from - self.origin) / self.cell_size;
        let to = (to - self.origin) / self.cell_size;
        let row_count = self.crossings.len();
        let rows = next_index(from.y.min(to.y), row_count)..next_index(from.y.max(to.y), row_count);
        let slope = (to.x - from.x) / (to.y - from.y);
        for row in rows.clone() {
            let x = from.x + (row as f64 - from.y) * slope;
            self.crossings[row].push(next_index(x, self.columns));
        }
        rows
    }
}

/// The first whole number above a position, from 0 to `count`.
fn next_index(position: f64, count: usize) -> usize {
    ((position + 1.0) as usize).min(count)
}
