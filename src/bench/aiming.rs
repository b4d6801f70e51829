//! What `aim` costs, on a floor and on ten of it side by side, and on each Lockdown puzzle.

use super::Timing;
use super::surveys::best_time;
use crate::aim::{Extra, Task, aim, gains_by_facing, gains_by_place, seal};
use crate::catalogue::Group;
use crate::geometry::{DVec2, xy};
use crate::lens::Lens;
use crate::level::{Camera, Level, Source};
use crate::platform::run_to_end;
use anyhow::Result;
use std::fmt::Write;

const TURNING: &str = include_str!("../../tests/cases/aim/turn-1.toml");
const CAMERAS_TO_TURN: usize = 16;
const CAMERAS_TO_PLACE: usize = 6;
const LENS: Lens = Lens::fixed(12.0, 0.0, 90.0);

/// Only those with `wanted` in their names are timed.
pub fn measure(wanted: &str) -> Result<Vec<Timing>> {
    let one = Source::parse(TURNING.as_bytes())?.level;
    let mut timings = Vec::new();
    for (columns, rows) in [(1, 1), (5, 2)] {
        let copies = usize::from(columns * rows);
        let with_cameras = tiled(&one, columns, rows)?;
        let bare = Level {
            cameras: Vec::new(),
            ..with_cameras.clone()
        };
        let count = CAMERAS_TO_PLACE * copies;
        let adding = |extra| Task {
            turns: false,
            extra,
        };
        for (job, level, task) in [
            (
                format!("turn {}", with_cameras.cameras.len()),
                &with_cameras,
                Task::TURN,
            ),
            (
                format!("place {count}"),
                &bare,
                adding(Extra::Exactly { count, lens: LENS }),
            ),
            (
                "cover 95%".to_owned(),
                &bare,
                adding(Extra::Fewest {
                    cover: 95.0,
                    lens: LENS,
                }),
            ),
        ] {
            let name = format!("aim: {job} on {} × {}", level.size.x, level.size.y);
            if name.contains(wanted) {
                let milliseconds = best_time(|| run_to_end(aim(level, task, |_| {})));
                timings.push(Timing { name, milliseconds });
            }
        }
        timings.extend(time_gains(&with_cameras, wanted));
    }
    timings.extend(time_sealing(wanted)?);
    Ok(timings)
}

/// The editor's hints for one camera.
fn time_gains(level: &Level, wanted: &str) -> Vec<Timing> {
    let mut timings = Vec::new();
    let name = format!("aim: ring on {} × {}", level.size.x, level.size.y);
    if name.contains(wanted) {
        let milliseconds = best_time(|| run_to_end(gains_by_facing(level, 0)));
        timings.push(Timing { name, milliseconds });
    }
    let name = format!("aim: walls on {} × {}", level.size.x, level.size.y);
    if name.contains(wanted) {
        let milliseconds = best_time(|| run_to_end(gains_by_place(level, 0)));
        timings.push(Timing { name, milliseconds });
    }
    timings
}

fn time_sealing(wanted: &str) -> Result<Vec<Timing>> {
    let mut timings = Vec::new();
    for entry in Group::Lockdown.entries() {
        let name = format!("aim: seal {}", entry.name);
        if name.contains(wanted) {
            let level = Source::parse(entry.text.as_bytes())?.level;
            let milliseconds = best_time(|| run_to_end(seal(&level, |_| {})));
            timings.push(Timing { name, milliseconds });
        }
    }
    Ok(timings)
}

/// Copies of a level of rects, with nothing between them. Some of its cameras are doubled.
fn tiled(one: &Level, columns: u8, rows: u8) -> Result<Level> {
    let size = one.size * xy(columns.into(), rows.into());
    let mut text = format!(
        "format = 1\nsize = {size}\nstart = {}\nexit = {}\n",
        one.start, one.exit
    );
    let mut cameras = Vec::new();
    for tile in 0..columns * rows {
        let offset: DVec2 = one.size * xy((tile % columns).into(), (tile / columns).into());
        for piece in one.walls.iter().flat_map(|wall| wall.pieces()) {
            let corner = piece.bounds().min() + offset;
            let size = piece.bounds().size();
            writeln!(
                text,
                "[[wall]]\nrect = [{}, {}, {}, {}]",
                corner.x, corner.y, size.x, size.y
            )?;
        }
        for camera in one.cameras.iter().cycle().take(CAMERAS_TO_TURN) {
            cameras.push(Camera {
                typed_at: camera.typed_at + offset,
                ..*camera
            });
        }
    }
    let mut level = Source::parse(text.as_bytes())?.level;
    level.cameras = cameras;
    level.place_cameras();
    Ok(level)
}
