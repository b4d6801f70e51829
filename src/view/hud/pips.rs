//! A small count as a row of gems, hearts or the like. Those that are had are solid, and the rest hollow.

use crate::frame::{PipShape, Pips};
use crate::view::canvas::Canvas;
use crate::view::screen::{Pos2, Vec2, vec2};
use crate::view::theme::{self, fade};

/// A larger count is easier to read as a number.
const MOST_PIPS: u32 = 8;
/// In points, from one pip's middle to the next.
const PITCH: f32 = 22.0;

// The right half of each shape, from top to bottom.
const GEM: [Vec2; 3] = [vec2(0.0, -9.5), vec2(8.0, 0.0), vec2(0.0, 9.5)];
const BATTERY: [Vec2; 6] = [
    vec2(0.0, -9.5),
    vec2(2.5, -9.5),
    vec2(2.5, -6.5),
    vec2(5.5, -6.5),
    vec2(5.5, 9.0),
    vec2(0.0, 9.0),
];
const FIGURE: [Vec2; 8] = [
    vec2(0.0, -9.0),
    vec2(2.8, -8.0),
    vec2(3.8, -5.0),
    vec2(2.4, -1.5),
    vec2(6.0, 1.0),
    vec2(7.0, 4.5),
    vec2(7.0, 8.5),
    vec2(0.0, 8.5),
];
const SHELL: [Vec2; 6] = [
    vec2(0.0, -9.5),
    vec2(2.6, -6.5),
    vec2(4.0, -2.0),
    vec2(4.0, 6.0),
    vec2(5.2, 8.5),
    vec2(0.0, 8.5),
];
const COIN: [Vec2; 7] = [
    vec2(0.0, -7.0),
    vec2(3.5, -6.1),
    vec2(6.1, -3.5),
    vec2(7.0, 0.0),
    vec2(6.1, 3.5),
    vec2(3.5, 6.1),
    vec2(0.0, 7.0),
];
const HEART: [Vec2; 8] = [
    vec2(0.0, -3.8),
    vec2(1.8, -6.4),
    vec2(4.2, -7.2),
    vec2(6.7, -6.2),
    vec2(8.0, -3.6),
    vec2(7.6, -0.6),
    vec2(5.2, 2.8),
    vec2(0.0, 7.6),
];

/// `None` if there are too many to draw.
pub fn width(pips: Pips) -> Option<f32> {
    (pips.total <= MOST_PIPS).then_some(pips.total as f32 * PITCH)
}

/// From the middle of the row's left side.
pub fn draw(canvas: &mut Canvas, left: Pos2, pips: Pips, scale: f32, opacity: f64) {
    let (half, colour): (&[Vec2], _) = match pips.shape {
        PipShape::Gem => (&GEM, theme::VIOLET),
        PipShape::Heart => (&HEART, theme::CYAN),
        PipShape::Charge => (&BATTERY, theme::CYAN),
        PipShape::Shell => (&SHELL, theme::CYAN),
        PipShape::Coin => (&COIN, theme::GOLD),
        PipShape::Echo => (&FIGURE, theme::TEXT),
    };
    for index in 0..pips.total {
        let center = left + vec2((index as f32 + 0.5) * PITCH * scale, 0.0);
        let outline = mirrored(center, half, scale);
        canvas.outline(outline.clone(), 3.5, fade(theme::NIGHT, 0.6 * opacity));
        if index < pips.filled {
            canvas.glow(center, 17.0 * scale, fade(colour, 0.35 * opacity));
            canvas.fill(&outline, fade(colour, opacity));
            canvas.outline(outline, 1.2, fade(colour, opacity));
        } else {
            canvas.fill(&outline, fade(theme::NIGHT, 0.6 * opacity));
            canvas.outline(outline, 1.4 * scale, fade(colour, 0.85 * opacity));
        }
    }
}

fn mirrored(center: Pos2, right_half: &[Vec2], scale: f32) -> Vec<Pos2> {
    let mut points: Vec<Pos2> = right_half
        .iter()
        .map(|offset| center + *offset * scale)
        .collect();
    for offset in right_half[1..right_half.len() - 1].iter().rev() {
        points.push(center + vec2(-offset.x, offset.y) * scale);
    }
    points
}
