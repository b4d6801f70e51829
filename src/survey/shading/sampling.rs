//! Samples the floor on a raster, to find the largest patch of it that is never seen.

use super::blind_spot::{BlindSpot, largest_blind_spot};
use super::cells::{NEVER_SEEN, SEEN, WALL, center_of};
use super::fill::Filler;
use crate::collision::Lit;
use crate::frame::Raster;
use crate::level::Level;
use crate::survey::exposure::{Bias, Exposure};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// That is about 3 pixels a cell in the editor's usual window.
const CELLS: f64 = 45_000.0;
const MOST_COLUMNS: f64 = 2000.0;
/// How far a lit region's polygon may stray from its curves, in cells.
const CURVE_ERROR: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Shading {
    pub largest_blind_spot: Option<BlindSpot>,
}

impl Shading {
    pub async fn of(level: &Level) -> Self {
        // Rocks hide nothing for good, and their shadows are the dearest part of an exposure.
        let level = &Level {
            rocks: Vec::new(),
            ..level.clone()
        };
        let obstacles = Obstacles::of(level);
        let exposure = Exposure::of(level, &obstacles, Bias::Wary).await;
        let mut raster = blank_raster(level);
        let cell_width = raster.cell_size().min_element();
        mark_seen(&mut raster, &exposure).await;
        let mut timer = SliceTimer::for_quick_steps();
        for cell in 0..raster.cells.len() {
            timer.step().await;
            // Half a cell, so that even a thin wall parts the floor on its two sides.
            if !obstacles.has_room_for(center_of(&raster, cell), cell_width * 0.4999) {
                raster.cells[cell] = WALL;
            }
        }
        Self {
            largest_blind_spot: largest_blind_spot(&raster),
        }
    }
}

fn blank_raster(level: &Level) -> Raster {
    let columns = (CELLS * level.size.x / level.size.y).sqrt();
    let columns = columns.clamp(1.0, MOST_COLUMNS) as u32;
    // On a floor that is far taller than wide, the cells are too.
    let rows = f64::from(columns) * level.size.y / level.size.x;
    let rows = rows.round().clamp(1.0, CELLS) as u32;
    Raster {
        area: level.floor().area,
        columns,
        palette: Vec::new(),
        cells: vec![NEVER_SEEN; (columns * rows) as usize],
    }
}

async fn mark_seen(raster: &mut Raster, exposure: &Exposure) {
    let mut filler = Filler::new(raster);
    let error = raster.cell_size().min_element() * CURVE_ERROR;
    let regions: Vec<&Lit> = exposure.lit_regions().collect();
    let mut timer = SliceTimer::for_slow_steps();
    for lit in regions {
        timer.step().await;
        filler.fill(&lit.outline(error), |cells| raster.cells[cells].fill(SEEN));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Source;

    #[test]
    fn a_sliver_of_floor_gets_a_raster_of_the_usual_size() {
        let text = include_bytes!("../../../tests/cases/faults/sliver-floor.toml");
        let raster = blank_raster(&Source::parse(text).unwrap().level);
        assert!(raster.cells.len() <= 45_000);
    }
}
