//! A clip's caption: centred lines on a dark plate, low in the picture. Sizes are in points.

use super::lettering::Lettering;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::measurer::TextMeasurer;
use crate::view::moment::Moment;
use crate::view::screen::{Align2, Area, Proportions, Vec2, pos2, vec2};
use crate::view::theme;

const PADDING: Vec2 = vec2(16.0, 8.0);
const MARGIN: f32 = 10.0;
const FADING_DISTANCE: f32 = 30.0;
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

    /// The plate thins as the player, or what is being dragged, goes behind it.
    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment) {
        let Moment { frame, view, .. } = moment;
        let mut distance = FADING_DISTANCE;
        for thing in frame.player().into_iter().chain(frame.held()) {
            let at = view.point(moment.on_field(thing.at));
            distance = distance.min(self.plate.distance_to_pos(at));
        }
        let clearance = f64::from(distance / FADING_DISTANCE);
        canvas.plate(self.plate, theme::shadow(0.3 + 0.5 * clearance));
        let words = self.plate.shrink2(PADDING);
        let pitch = words.height() / self.lines.len() as f32;
        for (index, line) in self.lines.iter().enumerate() {
            let middle = words.center_top() + vec2(0.0, pitch * (index as f32 + 0.5));
            let line = Lettering::new(line, self.font, theme::TEXT);
            line.draw_centered(canvas, middle, f32::MAX, 1.0);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{MeshBuilder, TextSize};

    /// The caption, and the part of the screen that a HUD leaves it.
    fn caption_in(pixels: [f32; 2], text: &str) -> (Caption, Area) {
        let mut made = None;
        let (screen, scale) = MeshBuilder::clip_screen(pixels, TextSize::USUAL);
        MeshBuilder::new().picture_of(screen, scale, true, |canvas| {
            let clear = canvas.screen.with_min_y(120.0);
            let caption = Caption::new(text, canvas.screen, clear, canvas.measurer());
            made = caption.map(|caption| (caption, clear));
        });
        made.unwrap()
    }

    #[test]
    fn a_caption_of_any_length_is_whole_and_clear_of_the_hud() {
        let sentence = "The tanks shoot whatever a camera marks. ";
        for text in [
            "Hi".to_owned(),
            sentence.repeat(3),
            sentence.repeat(20),
            "W".repeat(150),
        ] {
            for pixels in [
                [720.0, 1280.0],
                [720.0, 720.0],
                [800.0, 450.0],
                [2100.0, 900.0],
            ] {
                let (caption, clear) = caption_in(pixels, &text);
                assert!(clear.contains_rect(caption.plate), "{pixels:?}");
                let letters = caption.lines.concat().replace(' ', "");
                assert_eq!(letters, text.replace(' ', ""));
            }
        }
    }

    #[test]
    fn its_lines_are_about_equal() {
        let (caption, _) = caption_in([720.0, 1280.0], "Bank a shell off the steel, and run");
        assert_eq!(caption.font, Font::Caption);
        assert_eq!(caption.lines, ["Bank a shell off", "the steel, and run"]);
    }
}
