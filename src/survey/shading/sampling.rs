//! Shades each cell of a raster by how often its centre is seen.

use super::blind_spot::{BlindSpot, largest_blind_spot};
use super::cells::{ALWAYS_SEEN, NEVER_SEEN, SELDOM_SEEN, WALL, center_of};
use super::fill::Filler;
use crate::frame::{Ink, Paint, Raster};
use crate::geometry::Wedge;
use crate::level::Level;
use crate::survey::exposure::{Bias, Exposure, Look, When};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;
use std::sync::Arc;

/// That is about 3 pixels a cell in the editor's usual window.
const CELLS: f64 = 45_000.0;
const MOST_COLUMNS: f64 = 2000.0;
/// How many moments are looked at for each cell.
const MOMENTS: u32 = 24;
/// Each cell has a bit for each moment at which it is seen, and this one if it ever is.
const EVER: u32 = 1 << MOMENTS;
const EVERY_MOMENT: u32 = EVER - 1;
/// How far a lit region's polygon may stray from its curves, in cells.
const CURVE_ERROR: f64 = 0.02;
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
        let sightings = sightings_in(&raster, &exposure).await;
        let mut timer = SliceTimer::for_quick_steps();
        for (cell, sightings) in sightings.into_iter().enumerate() {
            timer.step().await;
            // Half a cell, so that even a thin wall parts the floor on its two sides.
            if obstacles.has_room_for(center_of(&raster, cell), cell_width * 0.4999) {
                raster.cells[cell] = shade_for(sightings);
            }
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

/// For each cell, the bits of the moments at which it is seen.
async fn sightings_in(raster: &Raster, exposure: &Exposure) -> Vec<u32> {
    let mut sightings = vec![0; raster.cells.len()];
    let mut filler = Filler::new(raster);
    let looks: Vec<Look> = exposure.looks().collect();
    let mut timer = SliceTimer::for_slow_steps();
    for look in looks {
        timer.step().await;
        let moments = moments_of(&look.when);
        let cones = swept_cones(&look);
        let corners = look
            .lit
            .outline(raster.cell_size().min_element() * CURVE_ERROR);
        filler.fill(&corners, |cells| {
            for bits in &mut sightings[cells.clone()] {
                *bits |= EVER | moments;
            }
            if !cones.is_empty() {
                add_sweep(&cones, raster, cells, &mut sightings);
            }
        });
    }
    sightings
}

/// The bits of the moments at which the whole of a region is seen.
fn moments_of(when: &When) -> u32 {
    let window = match when {
        When::Always => return EVERY_MOMENT,
        When::Swept(_) => return 0,
        When::During(window) => window,
    };
    let mut moments = 0;
    for moment in 0..MOMENTS {
        moments |= u32::from(window.is_open(time_of(moment))) << moment;
    }
    moments
}

/// A sweep's cone at each moment. It is empty for any other look.
fn swept_cones(look: &Look) -> Vec<Wedge> {
    let When::Swept(lens) = look.when else {
        return Vec::new();
    };
    let apex = look.lit.cone().apex();
    let cone_at = |moment| Wedge::new(&lens.sector(apex, time_of(moment)));
    (0..MOMENTS).map(cone_at).collect()
}

fn add_sweep(cones: &[Wedge], raster: &Raster, cells: Range<usize>, sightings: &mut [u32]) {
    for cell in cells {
        if sightings[cell] == EVER | EVERY_MOMENT {
            continue;
        }
        let center = center_of(raster, cell);
        for (moment, cone) in cones.iter().enumerate() {
            sightings[cell] |= u32::from(cone.is_near(center, 0.0)) << moment;
        }
    }
}

fn shade_for(sightings: u32) -> u8 {
    if sightings == 0 {
        return NEVER_SEEN;
    }
    let moments_seen = (sightings & EVERY_MOMENT).count_ones();
    // Only a cell that is seen at every moment gets as far as `ALWAYS_SEEN`.
    let shades = u32::from(ALWAYS_SEEN - SELDOM_SEEN);
    SELDOM_SEEN + (moments_seen * shades / MOMENTS) as u8
}

/// In seconds, scattered over about a thousand. The factors only have to be no likely period.
fn time_of(moment: u32) -> f64 {
    let moment = f64::from(moment);
    (moment * GOLDEN_FRACTION).fract() * 1009.3 + moment * 0.37
}
