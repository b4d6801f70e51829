//! A clip's caption: centred lines on a dark plate, low in the picture. Sizes are in points.

use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::measurer::TextMeasurer;
use crate::view::screen::{Align2, Area, Proportions, Vec2, pos2, vec2};
use crate::view::theme;

const PADDING: Vec2 = vec2(16.0, 8.0);
const MARGIN: f32 = 10.0;
/// A longer line is hard to read at a glance.
const LONGEST_LINE: f32 = 900.0;
/// The largest type is used in which the text takes no more than this share of the screen's height.
const FONTS: [(Font, f32); 3] = [
    (Font::Caption, 0.17),
    (Font::Heading, 0.25),
    (Font::Strong, 0.6),
];

pub struct Caption {
    lines: Vec<String>,
    font: Font,
    pub plate: Area,
}

impl Caption {
    /// `clear` is the part of the screen that the HUD leaves. `None` if there are no words.
    pub fn new(text: &str, screen: Area, clear: Area, measurer: TextMeasurer) -> Option<Self> {
        let text = text.trim();
        if text.is_empty() {
            return None;
        }
        let room = clear.shrink(MARGIN);
        let width = (room.width() - 2.0 * PADDING.x).min(LONGEST_LINE);
        let mut font = Font::Small;
        for (larger, share) in FONTS {
            let height = measurer.paragraph_size(text, larger, width).y;
            if height <= (screen.height() * share).min(room.height() - 2.0 * PADDING.y) {
                font = larger;
                break;
            }
        }
        let width = balanced_width(text, font, width, measurer);
        let size = measurer.paragraph_size(text, font, width) + 2.0 * PADDING;
        let bottom = usual_bottom(screen).max(room.top() + size.y);
        let anchor = pos2(room.center().x, bottom.min(room.bottom()));
        Some(Self {
            lines: measurer.wrapped_lines(text, font, width),
            font,
            plate: Align2::CENTER_BOTTOM.anchor_size(anchor, size),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.plate(self.plate, theme::shadow(0.8));
        let words = self.plate.shrink2(PADDING);
        let pitch = words.height() / self.lines.len() as f32;
        for (index, line) in self.lines.iter().enumerate() {
            let top = words.center_top() + vec2(0.0, pitch * index as f32);
            canvas.text(top, Align2::CENTER_TOP, line, self.font, theme::TEXT);
        }
    }
}

/// It is above a video player's controls, of which a phone has more.
fn usual_bottom(screen: Area) -> f32 {
    let share = match Proportions::of(screen) {
        Proportions::Tall => 0.1,
        Proportions::Square | Proportions::Wide => 0.055,
    };
    screen.bottom() - screen.height() * share
}

/// The least width that takes no more lines and breaks no word, so that the lines are about equal.
fn balanced_width(text: &str, font: Font, widest: f32, measurer: TextMeasurer) -> f32 {
    let height = measurer.paragraph_size(text, font, widest).y;
    let mut enough = widest;
    let mut too_narrow = 0.0_f32;
    for word in text.split_whitespace() {
        let width = measurer.line_size(word, font).x;
        // A sentence of Japanese has no spaces, and breaks anyway.
        if width <= widest {
            too_narrow = too_narrow.max(width);
        }
    }
    while enough - too_narrow > MARGIN {
        let width = enough.midpoint(too_narrow);
        if measurer.paragraph_size(text, font, width).y > height {
            too_narrow = width;
        } else {
            enough = width;
        }
    }
    enough
}
