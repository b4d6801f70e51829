//! Finds the largest connected patch of cells that are never seen, by flood fill.

use super::cells::{NEVER_SEEN, WALL, center_of, neighbours};
use crate::frame::Raster;
use crate::geometry::DVec2;

/// Connected floor that is never seen.
#[derive(Clone, Copy, Debug)]
pub struct BlindSpot {
    pub area: f64,
    /// The place in it that is furthest from its rim.
    pub at: DVec2,
}

pub fn largest_blind_spot(raster: &Raster) -> Option<BlindSpot> {
    let patch = largest_patch(raster);
    let mut rim = Vec::new();
    let mut walls_beside = 0;
    for &cell in &patch {
        if count_beside(raster, cell, NEVER_SEEN) < 4 {
            rim.push(cell);
            walls_beside += count_beside(raster, cell, WALL);
        }
    }

    let mut flooded = vec![false; raster.cells.len()];
    let deepest = *flood(raster, rim, &mut flooded).last()?;
    // On average, half of each cell that a wall grazes is floor.
    let cells = patch.len() + walls_beside / 2;
    Some(BlindSpot {
        area: cells as f64 * raster.cell_size().element_product(),
        at: center_of(raster, deepest),
    })
}

fn largest_patch(raster: &Raster) -> Vec<usize> {
    let mut flooded = vec![false; raster.cells.len()];
    let mut largest = Vec::new();
    for cell in 0..raster.cells.len() {
        if raster.cells[cell] == NEVER_SEEN && !flooded[cell] {
            let patch = flood(raster, vec![cell], &mut flooded);
            if patch.len() >= largest.len() {
                largest = patch;
            }
        }
    }
    largest
}

fn count_beside(raster: &Raster, cell: usize, value: u8) -> usize {
    neighbours(raster, cell)
        .filter(|&next| raster.cells[next] == value)
        .count()
}

/// The sources, and then the never-seen cells that are joined to them, nearest first.
fn flood(raster: &Raster, sources: Vec<usize>, flooded: &mut [bool]) -> Vec<usize> {
    for &cell in &sources {
        flooded[cell] = true;
    }
    let mut found = sources;
    let mut done = 0;
    while done < found.len() {
        for next in neighbours(raster, found[done]) {
            if raster.cells[next] == NEVER_SEEN && !flooded[next] {
                flooded[next] = true;
                found.push(next);
            }
        }
        done += 1;
    }
    found
}
