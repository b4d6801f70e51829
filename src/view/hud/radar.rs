//! The radar's scope, in the bottom right corner of the floor.

use crate::frame::RadarScope;
use crate::view::canvas::Canvas;
use crate::view::screen::{Area, Pos2, Vec2, direction, flip_y};
use crate::view::theme::{self, fade};

// In points.
const RADIUS: f32 = 54.0;
const MARGIN: f32 = 12.0;

const BEAM_CHORDS: u32 = 32;

pub fn draw(canvas: &mut Canvas, floor: Area, scope: &RadarScope) {
    let center = floor.right_bottom() - Vec2::splat(RADIUS + MARGIN);
    canvas.disc(center, RADIUS, fade(theme::NIGHT, 0.8));
    draw_beam(canvas, center, scope);
    canvas.ring(center, RADIUS * 0.5, 1.0, fade(theme::GREEN, 0.3));
    canvas.ring(center, RADIUS, 1.0, fade(theme::GREEN, 0.6));
    canvas.disc(center, 2.5, theme::CYAN);
    for blip in &scope.blips {
        let at = center + flip_y(*blip) * RADIUS;
        canvas.glow(at, 11.0, theme::RED);
        canvas.disc(at, 3.8, theme::RED);
    }
}

fn draw_beam(canvas: &mut Canvas, center: Pos2, scope: &RadarScope) {
    let mut rim = Vec::new();
    for index in 0..=BEAM_CHORDS {
        let across = f64::from(index) / f64::from(BEAM_CHORDS) - 0.5;
        let point = center + direction(scope.facing + scope.fov * across) * RADIUS;
        rim.push((point, fade(theme::GREEN, 0.16)));
    }
    canvas.fan((center, fade(theme::GREEN, 0.5)), rim);
}
