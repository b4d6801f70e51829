//! Large words over a darkened scene, to open or close a clip.

use super::canvas::Canvas;
use super::font::Font;
use super::screen::{Align2, Area, vec2};
use super::theme;

/// Between the words and the screen's sides, in points.
const MARGIN: f32 = 48.0;

#[derive(Clone, Debug)]
pub struct TitleCard {
    pub text: String,
    /// From 0 to 1.
    pub opacity: f64,
}

impl TitleCard {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen;
        canvas.block(screen, theme::fade(theme::NIGHT, 0.72 * self.opacity));
        let width = screen.width() - 2.0 * MARGIN;
        let size = canvas.measure(&self.text, Font::Logo, width);
        let words = Align2::CENTER_CENTER.anchor_size(screen.center(), size);
        let ink = theme::fade(theme::TEXT, self.opacity);
        canvas.paragraph(words.min, width, &self.text, Font::Logo, ink);

        let rule = vec2(size.x * self.opacity as f32, 3.0);
        let under = Area::from_center_size(words.center_bottom() + vec2(0.0, 12.0), rule);
        canvas.block(under, theme::fade(theme::AMBER, self.opacity));
    }
}
