//! A map that a robot made: black walls a pixel or two thick, and grey where it could not see.

use super::blob::blobs;
use super::raster::{Raster, SET};

const WALL: u8 = 0;
const UNSEEN: u8 = 205;
const FLOORS: [u8; 2] = [254, 255];

/// The usual width of one of its pixels, in metres.
pub const USUAL_PIXEL: f64 = 0.05;
/// These three are in its pixels.
const WIDEST_GAP: usize = 2;
const LARGEST_HOLE: usize = 12;
const LARGEST_SPECK: usize = 6;

/// Such maps have just three greys, but for a few pixels that may have been touched up.
pub fn is_one(grey: &Raster) -> bool {
    let histogram = grey.histogram();
    let share = |value: u8| histogram[usize::from(value)] as f64 / grey.pixels.len() as f64;
    let floor: f64 = FLOORS.map(share).iter().sum();
    share(WALL) > 0.0 && share(UNSEEN) > 0.002 && share(WALL) + share(UNSEEN) + floor >= 0.99
}

/// Its walls, and whatever is hidden behind them.
pub async fn solids(grey: &Raster) -> Raster {
    let not_floor = grey.mask(|value| value <= UNSEEN);
    let mut solid = not_floor.closed(WIDEST_GAP + 1).await;
    for hole in blobs(&solid.mask(|value| value == 0)).await {
        if hole.extent() <= LARGEST_HOLE {
            hole.paint(&mut solid, SET);
        }
    }
    for blob in blobs(&solid).await {
        let has_wall = blob.values(grey).any(|value| value == WALL);
        if !has_wall || blob.extent() <= LARGEST_SPECK {
            blob.paint(&mut solid, 0);
        }
    }
    solid
}
