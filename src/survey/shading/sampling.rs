//! Shades each cell of a raster by how often its centre is seen.

use super::blind_spot::{BlindSpot, largest_blind_spot};
use super::cells::{ALWAYS_SEEN, NEVER_SEEN, SELDOM_SEEN, WALL, center_of};
use crate::frame::{Ink, Paint, Raster};
use crate::level::Level;
use crate::survey::exposure::{Bias, Exposure, Seen, Window};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::sync::Arc;

/// That is about 3 pixels a cell in the editor's usual window.
const CELLS: f64 = 45_000.0;
const MOST_COLUMNS: f64 = 2000.0;
/// How many moments are looked at for each cell.
const MOMENTS: u32 = 24;
/// The golden ratio less one. Its multiples spread evenly, and line up with no rhythm.
const GOLDEN_FRACTION: f64 = 0.618_033_988_75;

#[derive(Clone, Debug)]
pub struct Shading {
    pub raster: Arc<Raster>,
    pub largest_blind_spot: Option<BlindSpot>,
}

impl Shading {
    /// Never seen; three degrees of sometimes; always.
    pub const PALETTE: [Paint; 5] = [
        Paint::Wash(Ink::Other, 20),
        Paint::Wash(Ink::Light, 44),
        Paint::Wash(Ink::Light, 60),
        Paint::Wash(Ink::Light, 76),
        Paint::Wash(Ink::Light, 118),
    ];

    pub async fn of(level: &Level) -> Self {
        let obstacles = Obstacles::of(level);
        let exposure = Exposure::of(level, &obstacles, Bias::Wary).await;
        let mut raster = blank_raster(level);
        let cell_width = raster.cell_size().min_element();
        let mut windows = Vec::new();
        let mut timer = SliceTimer::for_quick_steps();
        for cell in 0..raster.cells.len() {
            timer.step().await;
            let center = center_of(&raster, cell);
            // Half a cell, so that even a thin wall parts the floor on its two sides.
            if !obstacles.has_room_for(center, cell_width * 0.4999) {
                continue;
            }
            let seen = exposure.find_windows(center, cell_width / 100.0, &mut windows);
            raster.cells[cell] = match seen {
                Seen::Always => ALWAYS_SEEN,
                Seen::OnlyInWindows => shade_for(&windows),
            };
        }
        Self {
            largest_blind_spot: largest_blind_spot(&raster),
            raster: Arc::new(raster),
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
        palette: Shading::PALETTE.to_vec(),
        cells: vec![WALL; (columns * rows) as usize],
    }
}

fn shade_for(windows: &[Window]) -> u8 {
    if windows.is_empty() {
        return NEVER_SEEN;
    }
    let mut moments_seen = 0;
    for moment in 0..MOMENTS {
        let time = time_of(moment);
        if windows.iter().any(|window| window.is_open(time)) {
            moments_seen += 1;
        }
    }
    // Only a cell that is seen at every moment gets as far as `ALWAYS_SEEN`.
    let shades = u32::from(ALWAYS_SEEN - SELDOM_SEEN);
    SELDOM_SEEN + (moments_seen * shades / MOMENTS) as u8
}

/// In seconds, scattered over about a thousand. The factors only have to be no likely period.
fn time_of(moment: u32) -> f64 {
    let moment = f64::from(moment);
    (moment * GOLDEN_FRACTION).fract() * 1009.3 + moment * 0.37
}
