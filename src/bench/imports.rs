//! What importing costs, from the bytes of a large map or picture to the text of its level.

use super::{ROUNDS, Timing};
use crate::geometry::{deg, xy};
use crate::import::{Request, import_bytes};
use crate::platform::clock::Stopwatch;
use crate::platform::run_to_end;
use crate::scene::Rng;
use anyhow::Result;
use rand::{RngExt, SeedableRng};

const MAP_SIDE: usize = 200;
/// At random, which leaves little to merge.
const SOLID_SHARE: f64 = 0.4;

/// These four are in pixels.
const PICTURE_SIZE: [u32; 2] = [4000, 3000];
const ROOM_SIDE: f64 = 500.0;
const WALL_THICKNESS: f64 = 28.0;
const DOORWAY: std::ops::Range<f64> = 200.0..320.0;

pub fn measure(wanted: &str) -> Result<Vec<Timing>> {
    if !"import".contains(wanted) {
        return Ok(Vec::new());
    }
    Ok(vec![
        time("import: map of 200 × 200", scattered_map().as_bytes())?,
        time("import: picture of 4,000 × 3,000", &turned_plan()?)?,
    ])
}

fn time(name: &str, bytes: &[u8]) -> Result<Timing> {
    let mut milliseconds = f64::INFINITY;
    for _ in 0..ROUNDS {
        let stopwatch = Stopwatch::start();
        run_to_end(import_bytes(bytes, &Request::default()))?;
        milliseconds = milliseconds.min(stopwatch.seconds() * 1000.0);
    }
    Ok(Timing {
        name: name.to_owned(),
        milliseconds,
    })
}

fn scattered_map() -> String {
    let mut rng = Rng::seed_from_u64(1);
    let mut tiles = Vec::new();
    for _ in 0..MAP_SIDE * MAP_SIDE {
        tiles.push(if rng.random_bool(SOLID_SHARE) {
            "1"
        } else {
            "0"
        });
    }
    let size = format!(r#"width="{MAP_SIDE}" height="{MAP_SIDE}""#);
    let layer = format!(
        r#"<layer name="Walls" {size}><data encoding="csv">{}</data></layer>"#,
        tiles.join(",")
    );
    format!(r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">{layer}</map>"#)
}

/// A PNG of rooms with doorways, a little askew, on grainy paper that is lit from one side.
fn turned_plan() -> Result<Vec<u8>> {
    let [width, height] = PICTURE_SIZE;
    let turn = deg(3.0).direction();
    let mut rng = Rng::seed_from_u64(1);
    let mut greys = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let in_room = turn
                .rotate(xy(x.into(), y.into()))
                .map(|value| value.rem_euclid(ROOM_SIDE));
            let is_wall =
                in_room.min_element() < WALL_THICKNESS && !DOORWAY.contains(&in_room.max_element());
            let grey = if is_wall { 40 } else { 240 - x / 40 };
            greys.push(grey as u8 + rng.random_range(0..8));
        }
    }
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.write_header()?.write_image_data(&greys)?;
    Ok(bytes)
}
