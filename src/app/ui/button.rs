//! A menu's button, as plain data.

use super::paint;
use crate::view::{Align2, Area, Canvas, Font, Legend, theme, vec2};

/// In points.
const PADDING: f32 = 16.0;

pub struct Button<Action> {
    pub area: Area,
    pub style: ButtonStyle,
    pub label: &'static str,
    /// The key that does the same. It may be empty.
    pub key: &'static str,
    pub action: Action,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonStyle {
    /// A line of a list, in large or small type.
    Major,
    Minor,
    /// A line of a list that turns something on and off.
    Switch {
        is_on: bool,
    },
    /// One that stands on a card. While it is selected, it names Enter as its key.
    Raised,
}

impl<Action> Button<Action> {
    pub fn draw(&self, canvas: &mut Canvas, is_selected: bool, legend: &Legend) {
        if self.style == ButtonStyle::Raised {
            self.draw_raised(canvas, is_selected, legend);
        } else {
            self.draw_line(canvas, is_selected, legend);
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, is_selected: bool, legend: &Legend) {
        if is_selected {
            paint::selection_bar(canvas, self.area);
        }
        let font = if self.style == ButtonStyle::Major {
            Font::Heading
        } else {
            Font::Body
        };
        let left = self.area.left_center() + vec2(PADDING, 0.0);
        let colour = paint::label_colour(is_selected);
        canvas.text(left, Align2::LEFT_CENTER, self.label, font, colour);

        let right = self.area.right_center() - vec2(PADDING / 2.0, 0.0);
        let key = legend.name_for(self.key);
        if !key.is_empty() {
            paint::key_cap(canvas, right, Align2::RIGHT_CENTER, key, 0.8);
        }
        if let ButtonStyle::Switch { is_on } = self.style {
            let track = Area::from_center_size(right - vec2(62.0, 0.0), vec2(26.0, 12.0));
            draw_switch(canvas, track, is_on);
        }
    }

    fn draw_raised(&self, canvas: &mut Canvas, is_selected: bool, legend: &Legend) {
        let (fill, ink, key) = if is_selected {
            (theme::CYAN, theme::NIGHT, "Enter")
        } else {
            (theme::RAISED, theme::TEXT, self.key)
        };
        canvas.plate(self.area, fill);
        let left = self.area.left_center() + vec2(PADDING, 0.0);
        canvas.text(left, Align2::LEFT_CENTER, self.label, Font::Strong, ink);
        let right = self.area.right_center() - vec2(PADDING, 0.0);
        let faint = theme::fade(ink, 0.62);
        canvas.text(
            right,
            Align2::RIGHT_CENTER,
            legend.name_for(key),
            Font::Small,
            faint,
        );
    }
}

fn draw_switch(canvas: &mut Canvas, track: Area, is_on: bool) {
    let inset = vec2(track.height() / 2.0, 0.0);
    if is_on {
        canvas.plate(track, theme::dim(theme::CYAN, 0.5));
        canvas.disc(track.right_center() - inset, 7.5, theme::CYAN);
    } else {
        canvas.plate(track, theme::HOVER);
        canvas.disc(track.left_center() + inset, 7.5, theme::FAINT);
    }
}
