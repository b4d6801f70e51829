//! Text on a canvas. Whatever draws text returns the area that it took.

use super::canvas::Canvas;
use super::font::Font;
use super::measurer::{TextMeasurer, wrap_at};
use super::screen::{Align2, Area, Color32, Pos2, Vec2, vec2};
use super::theme;
use egui::epaint::text::TextWrapping;
use egui::epaint::{Galley, Shape};
use std::sync::Arc;

const TAG_PADDING: Vec2 = vec2(8.0, 4.0);

impl<'a> Canvas<'a> {
    pub fn measurer(&self) -> TextMeasurer<'a> {
        self.measurer
    }

    /// The size of some text, wrapped at `width`.
    pub fn measure(&self, text: &str, font: Font, width: f32) -> Vec2 {
        self.measurer().paragraph_size(text, font, width)
    }

    /// Text that is not wrapped, with its `anchor` at `at`.
    pub fn text(
        &mut self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        let galley = self
            .measurer()
            .lay_out(text, font, TextWrapping::no_max_width());
        self.add_galley(at, anchor, galley, colour)
    }

    /// A word on a thing in the world. The thing does not grow with the text size, so nor does this.
    pub(super) fn sign(&mut self, center: Pos2, word: &str, colour: Color32) {
        let galley = self.measurer().lay_out_unenlarged(word, Font::Strong);
        self.add_galley(center, Align2::CENTER_CENTER, galley, colour);
    }

    /// One line from its left, cut short with an ellipsis at `width`.
    pub fn clipped(
        &mut self,
        left: Pos2,
        width: f32,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        let wrapping = TextWrapping::truncate_at_width(width.max(1.0));
        let galley = self.measurer().lay_out(text, font, wrapping);
        self.add_galley(left, Align2::LEFT_CENTER, galley, colour)
    }

    /// Text wrapped at `width`.
    pub fn paragraph(
        &mut self,
        top_left: Pos2,
        width: f32,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        let galley = self.measurer().lay_out(text, font, wrap_at(width));
        self.add_galley(top_left, Align2::LEFT_TOP, galley, colour)
    }

    /// Text on a plate, moved if need be to stay inside `within`.
    pub fn tag(
        &mut self,
        at: Pos2,
        anchor: Align2,
        within: Area,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        let width = tag_wrap_width(within, font);
        let area = tag_area(at, anchor, within, self.measure(text, font, width));
        self.plate(area, theme::fade(theme::NIGHT, 0.88));
        self.border(area, theme::fade(colour, 0.4));
        self.paragraph(area.min + TAG_PADDING, width, text, font, colour);
        area
    }

    /// Of a [`tag`](Self::tag)'s plate.
    pub(super) fn tag_size(&self, text: &str, font: Font, within: Area) -> Vec2 {
        self.measure(text, font, tag_wrap_width(within, font)) + TAG_PADDING * 2.0
    }

    /// The first of `candidates` at which a [`tag`](Self::tag) would cover nothing that is `taken`,
    /// or else the first of all.
    pub(super) fn free_spot_for_tag<const N: usize>(
        &self,
        candidates: [Pos2; N],
        anchor: Align2,
        within: Area,
        text: &str,
        font: Font,
        taken: &[Area],
    ) -> Pos2 {
        let text_size = self.measure(text, font, tag_wrap_width(within, font));
        for candidate in candidates {
            let area = tag_area(candidate, anchor, within, text_size);
            if !taken.iter().any(|other| other.intersects(area)) {
                return candidate;
            }
        }
        candidates[0]
    }

    fn add_galley(
        &mut self,
        at: Pos2,
        anchor: Align2,
        galley: Arc<Galley>,
        colour: Color32,
    ) -> Area {
        let area = anchor.anchor_size(at, galley.size());
        self.add(Shape::galley(area.min, galley, colour));
        area
    }
}

/// A heading may run across the screen. Smaller text is kept to lines that are easy to read.
fn tag_wrap_width(within: Area, font: Font) -> f32 {
    let room = within.width() - 32.0;
    if font == Font::Heading {
        room
    } else {
        room.min(560.0)
    }
}

fn tag_area(at: Pos2, anchor: Align2, within: Area, text_size: Vec2) -> Area {
    let size = text_size + TAG_PADDING * 2.0;
    let wanted = anchor.anchor_size(at, size).min;
    let top_left = wanted.min(within.max - size).max(within.min);
    Area::from_min_size(top_left.round(), size)
}
