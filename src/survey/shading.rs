//! How much of the time each patch of floor is watched, and the largest patch that never is.

use super::watch::Watch;
use crate::frame::{Ink, Paint, Raster};
use crate::geometry::{DVec2, Shape};
use crate::level::Level;
use std::sync::Arc;

/// About 3 pixels a cell in the editor's usual window.
const CELLS: f64 = 45_000.0;
/// Moments looked at for each cell, spread so that no rhythm lines up with them.
const MOMENTS: u32 = 24;
const NEVER: u8 = 1;
const ALWAYS: u8 = 5;

#[derive(Clone, Debug)]
pub struct Shading {
    pub raster: Arc<Raster>,
    /// The area of the largest connected floor that is never seen, and a place well inside it.
    pub largest_blind_spot: Option<(f64, DVec2)>,
}

impl Shading {
    /// Never; three degrees of sometimes; always.
    pub const PALETTE: [Paint; 5] = [
        Paint::Wash(Ink::Other, 20),
        Paint::Wash(Ink::Light, 44),
        Paint::Wash(Ink::Light, 60),
        Paint::Wash(Ink::Light, 76),
        Paint::Wash(Ink::Light, 118),
    ];

    pub async fn of(level: &Level) -> Self {
        let (solids, watch) = (level.solids(), Watch::of(level));
        let columns = (CELLS * level.size.x / level.size.y)
            .sqrt()
            .clamp(1.0, 2000.0) as u32;
        let cell = Raster::sampled(level.floor().area, columns, Vec::new(), |_| 0)
            .cell_size()
            .min_element();
        let raster = Raster::sampled(level.floor().area, columns, Self::PALETTE.to_vec(), |at| {
            // Half a cell, so that even a thin wall parts the floor on its two sides.
            if solids.hit(&Shape::disc(at, cell * 0.4999)) {
                return 0;
            }
            match watch.windows(at, cell / 100.0) {
                None => ALWAYS,
                Some(windows) if windows.is_empty() => NEVER,
                Some(windows) => {
                    let moments = (0..MOMENTS).map(|moment| {
                        (f64::from(moment) * 0.618_033_988_75).fract() * 1009.3
                            + f64::from(moment) * 0.37
                    });
                    let seen = moments
                        .filter(|time| windows.iter().any(|window| window.covers(*time)))
                        .count() as u32;
                    if seen == MOMENTS {
                        ALWAYS
                    } else {
                        NEVER + 1 + (seen * 3 / MOMENTS) as u8
                    }
                }
            }
        });
        Self {
            largest_blind_spot: largest_blind_spot(&raster),
            raster: Arc::new(raster),
        }
    }
}

fn largest_blind_spot(raster: &Raster) -> Option<(f64, DVec2)> {
    let (columns, count) = (raster.columns as usize, raster.cells.len());
    let beside = |cell: usize| {
        let (left, right) = (
            cell.checked_sub(1)
                .filter(|_| !cell.is_multiple_of(columns)),
            Some(cell + 1).filter(|next| !next.is_multiple_of(columns)),
        );
        [
            left,
            right,
            cell.checked_sub(columns),
            Some(cell + columns).filter(|next| *next < count),
        ]
    };
    // Floods blind cells outward from `found`, in order of distance.
    let flood = |mut found: Vec<usize>, taken: &mut [bool]| {
        found.iter().for_each(|cell| taken[*cell] = true);
        let mut next = 0;
        while let Some(&cell) = found.get(next) {
            found.extend(beside(cell).into_iter().flatten().filter(|cell| {
                raster.cells[*cell] == NEVER && !std::mem::replace(&mut taken[*cell], true)
            }));
            next += 1;
        }
        found
    };
    let (mut taken, mut spot) = (vec![false; count], Vec::new());
    for cell in 0..count {
        if raster.cells[cell] == NEVER && !taken[cell] {
            spot = std::cmp::max_by_key(spot, flood(vec![cell], &mut taken), Vec::len);
        }
    }
    let on_rim = |cell: &usize| {
        beside(*cell)
            .iter()
            .any(|next| next.is_none_or(|next| raster.cells[next] != NEVER))
    };
    let by_wall = spot
        .iter()
        .flat_map(|cell| beside(*cell))
        .flatten()
        .filter(|cell| raster.cells[*cell] == 0)
        .count();
    let deepest = *flood(
        spot.iter().copied().filter(on_rim).collect(),
        &mut vec![false; count],
    )
    .last()?;
    let at = raster.area.min()
        + (DVec2::new((deepest % columns) as f64, (deepest / columns) as f64) + 0.5)
            * raster.cell_size();
    // On average, half of each cell that a wall grazes is floor.
    Some((
        (spot.len() + by_wall / 2) as f64 * raster.cell_size().element_product(),
        at,
    ))
}
