//! A message that floats over any screen for a moment.

use crate::view::{Align2, Area, Canvas, Color32, Font, left_to_right, theme, vec2};

/// In points. The editor's panels are this wide, and are drawn over a toast.
const SIDE_MARGIN: f32 = 292.0;
const NARROWEST: f32 = 400.0;

pub struct Toast {
    text: String,
    colour: Color32,
    pub seconds_left: f64,
}

impl Toast {
    pub fn news(text: String) -> Self {
        Self {
            text,
            colour: theme::TEXT,
            seconds_left: 5.0,
        }
    }

    pub fn error(text: String) -> Self {
        Self {
            text,
            colour: theme::RED,
            seconds_left: 10.0,
        }
    }

    /// A word or two, to show that a key has worked.
    pub fn brief(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            colour: theme::TEXT,
            seconds_left: 1.2,
        }
    }

    /// `height` is in points from the bottom of `screen`.
    pub fn draw(&self, canvas: &mut Canvas, screen: Area, height: f32) {
        let at = screen.center_bottom() - vec2(0.0, height);
        let anchor = Align2::CENTER_BOTTOM;
        let text = left_to_right(&self.text);
        let margin = SIDE_MARGIN.min((screen.width() - NARROWEST) / 2.0).max(0.0);
        let within = screen.shrink2(vec2(margin, 0.0));
        canvas.tag(at, anchor, within, &text, Font::Body, self.colour);
    }
}
