//! Adds up areas, going along each strip from left to right.
//!
//! The work at a crossing does not grow with the number of watchers. Only a few running totals are
//! kept, and a watcher's own areas are how much those grow while the line is in its light. So are a room's.

use super::outline::Region;
use super::strip::{Crossing, Strip};
use crate::level::Level;

pub struct Tally {
    pub areas: RunningAreas,
    pub watchers: Vec<WatcherTally>,
    pub rooms: Vec<RoomTally>,
    floor_width: f64,
}

#[derive(Default)]
pub struct RunningAreas {
    pub floor: f64,
    pub seen_at_start: f64,
    pub seen_ever: f64,
    seen_by_one_watcher: f64,
    seen_by_no_fixed_camera: f64,
    seen_by_one_fixed_camera: f64,
}

/// The areas behind one watcher's `Share`.
#[derive(Default)]
pub struct WatcherTally {
    pub sees: f64,
    pub adds: f64,
    pub matters: f64,
    is_fixed_camera: bool,
    /// How many of its outlines the line is inside. A walking guard has many.
    depth: i32,
}

#[derive(Clone, Default)]
pub struct RoomTally {
    pub floor: f64,
    pub seen_ever: f64,
}

/// How many of each kind of thing cover the line, between two crossings.
#[derive(Default)]
struct Cover {
    walls: i32,
    cones_at_start: i32,
    watchers: i32,
    fixed_cameras: i32,
}

impl Tally {
    pub fn new(level: &Level) -> Self {
        let mut watchers = Vec::new();
        for camera in &level.cameras {
            watchers.push(WatcherTally {
                is_fixed_camera: !camera.lens.sweeps(),
                ..WatcherTally::default()
            });
        }
        for _ in &level.guards {
            watchers.push(WatcherTally::default());
        }
        Self {
            areas: RunningAreas::default(),
            watchers,
            rooms: vec![RoomTally::default(); level.rooms.len()],
            floor_width: level.size.x,
        }
    }

    pub fn add_strip(&mut self, strip: Strip) {
        let mut cover = Cover::default();
        let mut x = 0.0;
        for crossing in &strip.crossings() {
            self.areas.add((crossing.x - x) * strip.height, &cover);
            self.cross(crossing, &mut cover);
            x = crossing.x;
        }
        let rest = self.floor_width - x;
        self.areas.add(rest * strip.height, &cover);
    }

    fn cross(&mut self, crossing: &Crossing, cover: &mut Cover) {
        let step = if crossing.enters { 1 } else { -1 };
        match crossing.region {
            Region::Wall => cover.walls += step,
            Region::SeenAtStart => cover.cones_at_start += step,
            Region::Room(index) => {
                let room = &mut self.rooms[index as usize];
                room.floor -= f64::from(step) * self.areas.floor;
                room.seen_ever -= f64::from(step) * self.areas.seen_ever;
            }
            Region::SeenBy(number) => {
                let watcher = &mut self.watchers[number as usize];
                let was_lit = watcher.depth > 0;
                watcher.depth += step;
                if was_lit == (watcher.depth > 0) {
                    return;
                }
                cover.watchers += step;
                if watcher.is_fixed_camera {
                    cover.fixed_cameras += step;
                }
                watcher.take_reading(&self.areas, f64::from(-step));
            }
        }
    }
}

impl RunningAreas {
    fn add(&mut self, area: f64, cover: &Cover) {
        if cover.walls > 0 {
            return;
        }
        self.floor += area;
        if cover.cones_at_start > 0 {
            self.seen_at_start += area;
        }
        if cover.watchers > 0 {
            self.seen_ever += area;
        }
        if cover.watchers == 1 {
            self.seen_by_one_watcher += area;
        }
        if cover.fixed_cameras == 0 {
            self.seen_by_no_fixed_camera += area;
        }
        if cover.fixed_cameras == 1 {
            self.seen_by_one_fixed_camera += area;
        }
    }
}

impl WatcherTally {
    /// `sign` is -1 where its light begins and +1 where it ends, which leaves the growth between.
    fn take_reading(&mut self, areas: &RunningAreas, sign: f64) {
        let seen_by_no_other_fixed_camera = if self.is_fixed_camera {
            areas.seen_by_one_fixed_camera
        } else {
            areas.seen_by_no_fixed_camera
        };
        self.sees += sign * areas.floor;
        self.adds += sign * areas.seen_by_one_watcher;
        self.matters += sign * seen_by_no_other_fixed_camera;
    }
}
