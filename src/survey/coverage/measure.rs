//! The figures of coverage, and the steps that measure them.

use super::outline::outlines_of;
use super::strip::Strips;
use super::tally::Tally;
use crate::level::Level;
use crate::survey::slice_timer::SliceTimer;

/// A room with less floor than this, in square units, has only what rounding left.
const LEAST_AREA: f64 = 1e-6;

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The floor less whatever blocks bodies. Glass is not floor, but a bush is.
    pub floor_area: f64,
    /// A percentage of the floor.
    pub seen_at_start: f64,
    /// A percentage of the floor.
    pub seen_ever: f64,
    /// The cameras, then the guards.
    pub watchers: Vec<Share>,
    /// In the level's order.
    pub rooms: Vec<RoomCoverage>,
    /// Fewer lines were measured than usual.
    pub coarse: bool,
}

/// One watcher's percentages of the floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub sees: f64,
    /// What nothing else ever sees.
    pub adds: f64,
    /// What no other fixed camera watches all the time.
    pub matters: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RoomCoverage {
    pub floor_area: f64,
    /// A percentage of the room's floor, or 0 if it has none.
    pub seen_ever: f64,
}

impl Coverage {
    pub async fn of(level: &Level) -> Self {
        let outlines = outlines_of(level).await;
        let strips = Strips::across(level, &outlines).await;

        let mut tally = Tally::new(level);
        let mut timer = SliceTimer::for_slow_steps();
        for strip in strips.all {
            timer.step().await;
            tally.add_strip(strip);
        }
        Self::from_tally(&tally, strips.coarse)
    }

    fn from_tally(tally: &Tally, coarse: bool) -> Self {
        let floor_area = tally.areas.floor;
        let mut watchers = Vec::new();
        for watcher in &tally.watchers {
            watchers.push(Share {
                sees: percentage(watcher.sees, floor_area),
                adds: percentage(watcher.adds, floor_area),
                matters: percentage(watcher.matters, floor_area),
            });
        }
        let mut rooms = vec![RoomCoverage::default(); tally.rooms.len()];
        for (room, areas) in rooms.iter_mut().zip(&tally.rooms) {
            if areas.floor >= LEAST_AREA {
                room.floor_area = areas.floor;
                room.seen_ever = percentage(areas.seen_ever, areas.floor);
            }
        }
        Self {
            floor_area,
            seen_at_start: percentage(tally.areas.seen_at_start, floor_area),
            seen_ever: percentage(tally.areas.seen_ever, floor_area),
            watchers,
            rooms,
            coarse,
        }
    }
}

fn percentage(part: f64, whole: f64) -> f64 {
    if whole > 0.0 {
        // Rounding can leave an empty area a little under zero.
        (part / whole * 100.0).max(0.0)
    } else {
        0.0
    }
}
