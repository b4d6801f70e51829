//! The wide bar over the floor: a boss's health, or the way to a wave's goal. Sizes are in points.

use super::lettering::Lettering;
use crate::frame::Meter;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::screen::{Area, pos2, vec2};
use crate::view::theme::{self, fade};

/// How far below the HUD's band the bar and its label reach.
pub const GOAL_DEPTH: f32 = 36.0;

const HEIGHT: f32 = 6.0;
const SHARE_OF_FLOOR: f32 = 0.34;
const LEAST_WIDTH: f32 = 240.0;
/// It is notched into so many parts.
const PARTS: u8 = 5;

/// `floor` is the part of the floor that the HUD's band leaves clear.
pub fn draw(canvas: &mut Canvas, floor: Area, meter: &Meter) {
    let size = vec2((floor.width() * SHARE_OF_FLOOR).max(LEAST_WIDTH), HEIGHT);
    let track = Area::from_center_size(floor.center_top() + vec2(0.0, 10.0), size);
    let colour = theme::ink(meter.ink);
    canvas.plate(track.expand(2.0), fade(theme::NIGHT, 0.7));
    canvas.block(track, fade(colour, 0.2));
    let width = size.x * meter.level.clamp(0.0, 1.0) as f32;
    canvas.block(track.with_max_x(track.left() + width), colour);
    for part in 1..PARTS {
        let x = track.left() + size.x * f32::from(part) / f32::from(PARTS);
        let notch = Area::from_center_size(pos2(x, track.center().y), vec2(2.0, HEIGHT));
        canvas.block(notch, theme::NIGHT);
    }

    let capitals = meter.label.to_uppercase();
    let label = Lettering::new(&capitals, Font::Strong, theme::pale(colour, 0.5));
    let below = track.center() + vec2(0.0, 17.0);
    let plate = Area::from_center_size(below, label.size(canvas) + vec2(14.0, 2.0));
    canvas.plate(plate, fade(theme::NIGHT, 0.6));
    label.draw_centered(canvas, below, floor.width(), 1.0);
}
