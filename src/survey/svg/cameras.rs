//! Each camera's dot, the arrow of its aim, and its number. Sizes are in pixels.

use super::sheet::Sheet;
use crate::geometry::{DVec2, Rect, xy};
use crate::level::Level;

const DOT_RADIUS: f64 = 4.0;
const ARROW_LENGTH: f64 = 50.0;
/// The number is on the arrow, so that cameras which share a place can be told apart.
const NUMBER_ALONG: f64 = 21.0;
const NUMBER_RADIUS: f64 = 10.0;

pub fn draw(sheet: &mut Sheet, level: &Level) {
    for (index, camera) in level.cameras.iter().enumerate() {
        let pixel = sheet.pixel_of(camera.at);
        let aim = camera.lens.facing.direction() * xy(1.0, -1.0);
        let tip = pixel + aim * ARROW_LENGTH;
        sheet.arrow(pixel, tip);
        sheet.page_circle("camera", pixel, DOT_RADIUS);

        let center = pixel + aim * NUMBER_ALONG;
        let number = (index + 1).to_string();
        let class = if number.len() > 2 {
            "number small"
        } else {
            "number"
        };
        sheet.page_circle("camera", center, NUMBER_RADIUS);
        sheet.text(class, center + xy(0.0, 4.2), &number);
        for taken in [center, center.lerp(tip, 0.7)] {
            sheet.keep_clear(Rect::around(taken, DVec2::splat(2.0 * NUMBER_RADIUS)));
        }
    }
}
