//! Setting text and measuring it, which needs no canvas.

use super::font::Font;
use super::screen::{Color32, Vec2};
use super::shaping::{Shaper, in_direction_of};
use super::text_size::TextSize;
use egui::epaint::Galley;
use egui::epaint::text::{Fonts, LayoutJob, TextWrapping};
use std::sync::Arc;

/// A level's names can be of any length, and no screen has room for more than this.
const MOST_CHARACTERS: usize = 2000;

#[derive(Clone, Copy)]
pub struct TextMeasurer<'a> {
    pub(super) fonts: &'a Fonts,
    pub(super) shaper: &'a Shaper,
    pub(super) text_size: TextSize,
}

impl TextMeasurer<'_> {
    /// The size of some text that is not wrapped.
    pub fn line_size(self, text: &str, font: Font) -> Vec2 {
        self.measure(text, font, TextWrapping::no_max_width())
            .size()
    }

    /// The size of some text, wrapped at `width`.
    pub fn paragraph_size(self, text: &str, font: Font, width: f32) -> Vec2 {
        self.measure(text, font, wrap_at(width)).size()
    }

    /// The lines into which some text breaks at `width`, with no spaces at their ends.
    pub fn wrapped_lines(self, text: &str, font: Font, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in shortened(text).split('\n') {
            for row in &self.measure(paragraph, font, wrap_at(width)).rows {
                lines.push(in_direction_of(paragraph, row.text().trim()));
            }
        }
        lines
    }

    fn measure(self, text: &str, font: Font, wrapping: TextWrapping) -> Arc<Galley> {
        self.shaper.measure(self.fonts, job(text, font, wrapping))
    }

    pub(super) fn lay_out(self, text: &str, font: Font, wrapping: TextWrapping) -> Arc<Galley> {
        self.shaper.lay_out(self.fonts, job(text, font, wrapping))
    }

    /// One line, as large as it would be at the usual text size.
    pub(super) fn lay_out_unenlarged(self, text: &str, font: Font) -> Arc<Galley> {
        let mut font = font.id();
        font.size /= self.text_size.factor() as f32;
        let job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        self.shaper.lay_out(self.fonts, job)
    }
}

fn job(text: &str, font: Font, wrapping: TextWrapping) -> LayoutJob {
    let text = shortened(text);
    let mut job = LayoutJob::simple(text, font.id(), Color32::PLACEHOLDER, f32::INFINITY);
    job.wrap = wrapping;
    job
}

fn shortened(text: &str) -> String {
    text.chars().take(MOST_CHARACTERS).collect()
}

pub fn wrap_at(width: f32) -> TextWrapping {
    TextWrapping::wrap_at_width(width.max(20.0))
}
