//! What each fill and line of the plan means. Sizes are in pixels.

use super::contents::class_of;
use super::room::has_rocks;
use super::sheet::{MARGIN, PAGE, Sheet};
use crate::geometry::{Rect, xy};
use crate::level::Level;
use crate::survey::cones::is_light_steady;
use crate::survey::full_survey::Survey;

const COLUMNS: usize = 4;
const ROW_HEIGHT: f64 = 22.0;
const SAMPLE_WIDTH: f64 = 24.0;

pub struct Entry {
    class: &'static str,
    meaning: &'static str,
    sample: Sample,
}

#[derive(Clone, Copy)]
enum Sample {
    Fill,
    /// So many cones, one over another.
    Light(usize),
    Line,
}

/// Only for what is on this plan.
pub fn entries(level: &Level, survey: &Survey) -> Vec<Entry> {
    let has_wall = |class| {
        level
            .walls
            .iter()
            .any(|wall| class_of(wall, level) == class)
    };
    let is_steady = is_light_steady(level);
    let watchers = level.cameras.len() + level.guards.len();
    let all = [
        ("cone", "Seen", Sample::Light(1), is_steady),
        ("cone", "Seen at the start", Sample::Light(1), !is_steady),
        (
            "cone",
            "Seen by two or more",
            Sample::Light(2),
            watchers > 1,
        ),
        ("ever", "Seen at some time", Sample::Fill, !is_steady),
        ("blind", "Blind spot", Sample::Fill, true),
        ("wall", "Wall", Sample::Fill, has_wall("wall")),
        ("glass", "Glass", Sample::Fill, has_wall("glass")),
        ("bush", "Bush", Sample::Fill, has_wall("bush")),
        ("cracked", "Cracked wall", Sample::Fill, has_wall("cracked")),
        ("rock", "Rock, at the start", Sample::Fill, has_rocks(level)),
        ("room", "Room", Sample::Line, !level.rooms.is_empty()),
        ("patrol", "Patrol", Sample::Line, !level.guards.is_empty()),
        (
            "route",
            "Thief's route",
            Sample::Line,
            !survey.route.path.is_empty(),
        ),
    ];
    let mut entries = Vec::new();
    for (class, meaning, sample, is_on_plan) in all {
        if is_on_plan {
            entries.push(Entry {
                class,
                meaning,
                sample,
            });
        }
    }
    entries
}

pub fn height(entries: &[Entry]) -> f64 {
    entries.len().div_ceil(COLUMNS) as f64 * ROW_HEIGHT
}

pub fn draw(sheet: &mut Sheet, entries: &[Entry], top: f64) {
    let pitch = xy((PAGE.x - 2.0 * MARGIN) / COLUMNS as f64, ROW_HEIGHT);
    for (index, entry) in entries.iter().enumerate() {
        let cell = xy((index % COLUMNS) as f64, (index / COLUMNS) as f64);
        let left = xy(MARGIN, top + 7.0) + cell * pitch;
        let right = left + xy(SAMPLE_WIDTH, 0.0);
        let patch = Rect::spanning(left - xy(0.0, 7.0), right + xy(0.0, 7.0));
        match entry.sample {
            Sample::Fill => {
                sheet.page_rect(entry.class, patch);
                sheet.page_rect("faint", patch);
            }
            Sample::Light(cones) => {
                sheet.page_rect("ever", patch);
                for _ in 0..cones {
                    sheet.page_rect(entry.class, patch);
                }
            }
            Sample::Line => sheet.page_line(entry.class, left, right),
        }
        sheet.text("", right + xy(7.0, 4.0), entry.meaning);
    }
}
