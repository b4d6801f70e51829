//! The page from top to bottom: heading, floor, scale, legend and tables. Sizes are in pixels.

use super::sheet::{HEADER, MARGIN, PAGE, Sheet};
use super::tables::{Table, camera_table, room_table};
use super::text::clipped;
use super::{contents, legend, measures, room};
use crate::geometry::xy;
use crate::level::Level;
use crate::survey::cones::is_light_steady;
use crate::survey::full_survey::Survey;

const STYLE: &str = "\
    text{font-family:Inter,Helvetica,Arial,sans-serif;font-size:12px;fill:#000}\
    .title{font-size:24px;font-weight:700}\
    .head{font-weight:700}\
    .middle{text-anchor:middle}\
    .end{text-anchor:end}\
    .small{font-size:10px}\
    .tag{text-anchor:middle;font-weight:600}\
    .number{text-anchor:middle;font-weight:700;fill:#fff}\
    .backing{fill:#fff;fill-opacity:.85}\
    .rule{fill:none;stroke:#000;stroke-width:.8}\
    .faint{fill:none;stroke:#aaa;stroke-width:.6}\
    .bar{fill:#000;stroke:#000}\
    .gap{fill:#fff;stroke:#000}";

/// However long the tables are, the floor may be this tall. They run on to further pages.
const LEAST_FLOOR_ROOM: f64 = 480.0;
const SCALE_HEIGHT: f64 = 84.0;

/// The text of an SVG file.
pub fn plan(level: &Level, survey: &Survey) -> String {
    let tables = [
        camera_table(level, &survey.coverage),
        room_table(level, &survey.coverage),
    ];
    let entries = legend::entries(level, survey);
    let tables_height: f64 = tables.iter().map(Table::height).sum();
    let below_floor = SCALE_HEIGHT + legend::height(&entries) + tables_height;
    let floor_room = (PAGE.y - HEADER - below_floor - MARGIN).max(LEAST_FLOOR_ROOM);

    let mut sheet = Sheet::for_floor(level.size, floor_room);
    draw_heading(&mut sheet, level, survey);
    contents::draw_floor(&mut sheet, level, survey);
    measures::draw_all(&mut sheet, level);
    let mut top = sheet.floor().max().y + SCALE_HEIGHT;
    legend::draw(&mut sheet, &entries, top);
    top += legend::height(&entries);
    for table in &tables {
        top = table.draw(&mut sheet, top);
    }
    let style = [STYLE, contents::STYLE, room::STYLE].concat();
    sheet.finish(&level.name, &style, top)
}

fn draw_heading(sheet: &mut Sheet, level: &Level, survey: &Survey) {
    let coverage = &survey.coverage;
    let area = measures::area_text(coverage.floor_area, level);
    let ever = coverage.seen_ever;
    let figures = if is_light_steady(level) {
        format!("Of a floor of {area}, {ever:.1}% is seen.")
    } else {
        let at_start = coverage.seen_at_start;
        format!(
            "Of a floor of {area}, {at_start:.1}% is seen at the start and {ever:.1}% at some time."
        )
    };
    let route = format!("Route {}.", survey.route.summary());
    sheet.text("title", xy(MARGIN, 62.0), &clipped(&level.name, 48));
    sheet.text("", xy(MARGIN, 84.0), &figures);
    sheet.text("", xy(MARGIN, 101.0), &clipped(&route, 115));
}
