//! Text that reads over any floor.

use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::screen::{Color32, Pos2, Vec2, vec2};
use crate::view::theme::{self, fade};

/// In points. Copies at these offsets make a dark edge, which is heaviest below.
const SHADOW_OFFSETS: [Vec2; 4] = [
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(0.0, -1.0),
    vec2(0.0, 2.0),
];

/// One line, in one font and colour.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub text: &'a str,
    pub font: Font,
    pub colour: Color32,
}

impl<'a> Lettering<'a> {
    pub fn new(text: &'a str, font: Font, colour: Color32) -> Self {
        Self { text, font, colour }
    }

    pub fn size(self, canvas: &Canvas) -> Vec2 {
        canvas.measurer().line_size(self.text, self.font)
    }

    /// It is cut short at `width`.
    pub fn draw_centered(self, canvas: &mut Canvas, center: Pos2, width: f32, opacity: f64) {
        let width = self.size(canvas).x.min(width);
        self.draw(canvas, center - vec2(width / 2.0, 0.0), width, opacity);
    }

    /// From the middle of its left side. It is cut short at `width`.
    pub fn draw(self, canvas: &mut Canvas, left: Pos2, width: f32, opacity: f64) {
        // Or rounding could cut short a line that was measured to fit.
        let width = width + 1.0;
        let shadow = fade(theme::NIGHT, 0.55 * opacity * opacity);
        for offset in SHADOW_OFFSETS {
            canvas.clipped(left + offset, width, self.text, self.font, shadow);
        }
        let colour = fade(self.colour, opacity);
        canvas.clipped(left, width, self.text, self.font, colour);
    }
}
