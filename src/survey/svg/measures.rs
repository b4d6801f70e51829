//! What lengths and angles are read from: dimensions, rulers, the scale bar and the compass.
//! Sizes are in pixels.

use super::sheet::{MARGIN, PAGE, Sheet};
use super::text::clipped;
use crate::geometry::{DVec2, Rect, short, short_size, xy};
use crate::level::Level;

const LONGEST_UNIT: usize = 8;
const TICK: f64 = 5.0;
const LEAST_TICK_PITCH: f64 = 38.0;
/// From the floor to a dimension's line.
const DIMENSION_GAP: f64 = 16.0;
/// From the floor down to the scale bar.
const SCALE_GAP: f64 = 44.0;
const SCALE_PARTS: u32 = 4;

pub fn unit_of(level: &Level) -> String {
    match level.unit.trim() {
        "" => "units".to_owned(),
        unit => clipped(unit, LONGEST_UNIT),
    }
}

/// A symbol such as `m` or `ft` is squared, and a word is spelt out.
pub fn area_text(area: f64, level: &Level) -> String {
    let area = short_size(area, 0);
    let unit = unit_of(level);
    if unit.chars().count() <= 2 {
        format!("{area} {unit}²")
    } else {
        format!("{area} square {unit}")
    }
}

pub fn draw_all(sheet: &mut Sheet, level: &Level) {
    let unit = unit_of(level);
    let step = round_length(LEAST_TICK_PITCH / sheet.scale());
    draw_dimensions(sheet, level.size, &unit);
    draw_rulers(sheet, level.size, step);
    draw_scale_bar(sheet, step, &unit);
    draw_compass(sheet);
}

/// The least of 1, 2 or 5 times a power of ten that is at least so long.
fn round_length(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.log10().floor());
    for multiple in [1.0, 2.0, 5.0] {
        if multiple * power >= least {
            return multiple * power;
        }
    }
    10.0 * power
}

fn draw_dimensions(sheet: &mut Sheet, size: DVec2, unit: &str) {
    let floor = sheet.floor();
    let top_right = xy(floor.max().x, floor.min().y);
    let up = xy(0.0, -DIMENSION_GAP);
    let right = xy(DIMENSION_GAP, 0.0);
    let dimensions = [
        (floor.min() + up, top_right + up, size.x, 0.0),
        (top_right + right, floor.max() + right, size.y, 90.0),
    ];
    for (from, to, length, turn) in dimensions {
        let across = (to - from).normalize_or_zero().perp() * TICK;
        sheet.page_line("rule", from, to);
        for end in [from, to] {
            sheet.page_line("rule", end - across, end + across);
        }
        let DVec2 { x, y } = from.midpoint(to);
        let words = format!("{} {unit}", short_size(length, 2));
        sheet.add(&format!(r#"<g transform="rotate({turn} {x:.1} {y:.1})">"#));
        sheet.text("middle head", xy(x, y - 5.0), &words);
        sheet.add("</g>");
    }
}

/// Along the bottom and the left, from the corner that places are measured from.
fn draw_rulers(sheet: &mut Sheet, size: DVec2, step: f64) {
    let counts = (size / step + 1e-9).floor();
    for index in 0..=counts.x as u32 {
        let x = step * f64::from(index);
        let pixel = sheet.pixel_of(xy(x, 0.0));
        sheet.page_line("rule", pixel, pixel + xy(0.0, TICK));
        sheet.text("middle small", pixel + xy(0.0, 17.0), &short(x, 3));
    }
    for index in 0..=counts.y as u32 {
        let y = step * f64::from(index);
        let pixel = sheet.pixel_of(xy(0.0, y));
        sheet.page_line("rule", pixel, pixel - xy(TICK, 0.0));
        sheet.text("end small", pixel + xy(-8.0, 3.5), &short(y, 3));
    }
}

fn draw_scale_bar(sheet: &mut Sheet, step: f64, unit: &str) {
    let part = xy(step * sheet.scale() / 2.0, 7.0);
    let start = xy(MARGIN, sheet.floor().max().y + SCALE_GAP);
    let mut corner = start;
    for index in 0..SCALE_PARTS {
        let class = if index % 2 == 0 { "bar" } else { "gap" };
        sheet.page_rect(class, Rect::spanning(corner, corner + part));
        corner.x += part.x;
    }
    let length = step * f64::from(SCALE_PARTS) / 2.0;
    let words = format!("{} {unit}", short_size(length, 3));
    sheet.text("", corner + xy(8.0, 8.0), &words);
}

fn draw_compass(sheet: &mut Sheet) {
    const ARM: f64 = 22.0;
    let origin = xy(
        PAGE.x - MARGIN - 44.0,
        sheet.floor().max().y + SCALE_GAP + 20.0,
    );
    sheet.arrow(origin, origin + xy(ARM, 0.0));
    sheet.arrow(origin, origin - xy(0.0, ARM));
    sheet.text("small", origin + xy(ARM + 4.0, 3.5), "0°");
    sheet.text("small", origin + xy(8.0, 6.0 - ARM), "90°");
    let note = "Places are from the lower left corner. Facings turn anticlockwise.";
    sheet.text("end", origin + xy(-16.0, -12.0), note);
}
