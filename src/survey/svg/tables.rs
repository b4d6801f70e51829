//! The tables of cameras and of rooms. Sizes are in pixels.

use super::measures::unit_of;
use super::sheet::{MARGIN, PAGE, Sheet};
use super::text::clipped;
use crate::geometry::{Angle, short, short_size, xy};
use crate::level::{Camera, Level};
use crate::survey::cones::sleeps;
use crate::survey::coverage::{Coverage, falls_short, seen_text};

const ROW_HEIGHT: f64 = 19.0;
/// Above a table's heading.
const GAP: f64 = 14.0;

pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<String>>,
}

struct Column {
    heading: String,
    align: Align,
}

/// Each holds how far its edge is from the left margin.
#[derive(Clone, Copy)]
enum Align {
    Left(f64),
    Right(f64),
}

fn column(heading: impl Into<String>, align: Align) -> Column {
    Column {
        heading: heading.into(),
        align,
    }
}

pub fn camera_table(level: &Level, coverage: &Coverage) -> Table {
    let unit = unit_of(level);
    let columns = vec![
        column("Camera", Align::Left(0.0)),
        column("Where", Align::Left(82.0)),
        column(format!("x, {unit}"), Align::Right(280.0)),
        column(format!("y, {unit}"), Align::Right(350.0)),
        column("Facing", Align::Right(405.0)),
        column("Angle", Align::Right(458.0)),
        column(format!("Range, {unit}"), Align::Right(560.0)),
        column("Sweep", Align::Right(665.0)),
        column("Sees", Align::Right(720.0)),
    ];
    let mut rows = Vec::new();
    for (index, (camera, share)) in level.cameras.iter().zip(&coverage.watchers).enumerate() {
        rows.push(vec![
            format!("Camera {}", index + 1),
            whereabouts(camera, level),
            short(camera.at.x, 2),
            short(camera.at.y, 2),
            degrees(camera.lens.facing.wrapped()),
            degrees(camera.lens.fov),
            short_size(camera.lens.range, 2),
            sweep(camera),
            format!("{:.1}%", share.sees),
        ]);
    }
    Table { columns, rows }
}

/// The room that it looks into, and when it is on if that is not always.
fn whereabouts(camera: &Camera, level: &Level) -> String {
    const JUST_AHEAD: f64 = 0.5;
    let ahead = camera.at + camera.lens.facing.direction() * JUST_AHEAD;
    let mut words = Vec::new();
    if let Some(index) = level.rooms.iter().position(|room| room.area.covers(ahead)) {
        words.push(level.rooms[index].title(index));
    }
    if level.is_for_sale(camera) {
        words.insert(0, "For sale".to_owned());
    } else if sleeps(camera, level) {
        words.insert(0, "On alarm".to_owned());
    }
    clipped(&words.join(", "), 20)
}

fn degrees(angle: Angle) -> String {
    format!("{}°", short(angle.degrees(), 1))
}

fn sweep(camera: &Camera) -> String {
    let lens = camera.lens;
    if !lens.sweeps() {
        return "still".to_owned();
    }
    let seconds = short_size(lens.period, 1);
    format!("±{}, {seconds} s", degrees(lens.half_sweep()))
}

pub fn room_table(level: &Level, coverage: &Coverage) -> Table {
    let mut columns = vec![
        column("Room", Align::Left(0.0)),
        column(format!("Size, {}", unit_of(level)), Align::Right(405.0)),
        column("Seen", Align::Right(560.0)),
    ];
    if level.rooms.iter().any(|room| room.cover > 0.0) {
        columns.push(column("Wanted", Align::Right(720.0)));
    }
    let mut rows = Vec::new();
    for (index, (room, measured)) in level.rooms.iter().zip(&coverage.rooms).enumerate() {
        let size = room.area.size();
        let wanted = if room.cover == 0.0 {
            String::new()
        } else if falls_short(measured.seen_ever, room.cover) {
            format!("{}%, NOT MET", short(room.cover, 3))
        } else {
            format!("{}%, met", short(room.cover, 3))
        };
        rows.push(vec![
            clipped(&room.title(index), 40),
            format!("{} × {}", short_size(size.x, 2), short_size(size.y, 2)),
            seen_text(measured.seen_ever, room.cover),
            wanted,
        ]);
    }
    Table { columns, rows }
}

impl Table {
    /// If it is all on one page.
    pub fn height(&self) -> f64 {
        match self.rows.len() {
            0 => 0.0,
            count => GAP + (count + 1) as f64 * ROW_HEIGHT,
        }
    }

    /// Returns the y of its bottom. Its headings stand again on each page.
    pub fn draw(&self, sheet: &mut Sheet, mut top: f64) -> f64 {
        let headings: Vec<String> = self
            .columns
            .iter()
            .map(|column| column.heading.clone())
            .collect();
        for (index, row) in self.rows.iter().enumerate() {
            let page_bottom = (top / PAGE.y).ceil() * PAGE.y;
            let needed = if index == 0 {
                GAP + 2.0 * ROW_HEIGHT
            } else {
                ROW_HEIGHT
            };
            let is_page_full = top + needed > page_bottom - MARGIN + 1.0;
            if is_page_full {
                top = page_bottom + MARGIN;
            }
            if index == 0 || is_page_full {
                top += GAP;
                self.draw_row(sheet, &headings, top, ["head", "rule"]);
                top += ROW_HEIGHT;
            }
            self.draw_row(sheet, row, top, ["", "faint"]);
            top += ROW_HEIGHT;
        }
        top
    }

    fn draw_row(&self, sheet: &mut Sheet, cells: &[String], top: f64, [words, line]: [&str; 2]) {
        let baseline = top + 13.5;
        for (column, cell) in self.columns.iter().zip(cells) {
            match column.align {
                Align::Left(x) => sheet.text(words, xy(MARGIN + x, baseline), cell),
                Align::Right(x) => {
                    sheet.text(&format!("end {words}"), xy(MARGIN + x, baseline), cell);
                }
            }
        }
        let bottom = top + ROW_HEIGHT;
        sheet.page_line(line, xy(MARGIN, bottom), xy(PAGE.x - MARGIN, bottom));
    }
}
