//! From text to lines of glyphs. All lengths are in pixels.

use super::fallback::{TEXT_FAMILY, family_for};
use super::missing::drawn_as;
use super::typefaces::Typefaces;
use crate::view::font::bold_family;
use cosmic_text::{
    Attrs, AttrsList, Ellipsize, EllipsizeHeightLimit, Family, Hinting, LayoutGlyph, ShapeBuffer,
    ShapeLine, Shaping, Weight, Wrap,
};
use egui::epaint::FontId;
use egui::epaint::text::{LayoutJob, TAB_SIZE, TextWrapping};
use unicode_script::{Script, UnicodeScript};

pub struct Line {
    /// Measured from the line's left end.
    pub glyphs: Vec<LayoutGlyph>,
    pub width: f32,
    pub is_right_to_left: bool,
    /// In the order in which they were typed.
    pub characters: Vec<PlacedCharacter>,
}

#[derive(Clone, Copy)]
pub struct PlacedCharacter {
    pub character: char,
    /// Where a caret stands before it, and after it. In Arabic the first is on the right.
    pub before: f32,
    pub after: f32,
}

/// `scale` is pixels to the point.
pub fn lines_of(job: &LayoutJob, font: &FontId, scale: f32) -> Vec<Line> {
    let mut lines = Vec::new();
    for paragraph in job.text.split(|at| at == '\n' && job.break_on_newline) {
        if lines.len() >= job.wrap.max_rows {
            break;
        }
        let wrapping = TextWrapping {
            // Text that is given the width at which it was measured must still fit.
            max_width: job.wrap.max_width * scale + 0.01,
            max_rows: job.wrap.max_rows - lines.len(),
            ..job.wrap
        };
        let text: String = paragraph.chars().map(drawable).collect();
        lines.extend(wrap_paragraph(&text, font, scale, &wrapping));
    }
    lines
}

fn drawable(character: char) -> char {
    // cosmic-text panics at a second paragraph, which several of these would begin.
    if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
        return ' ';
    }
    drawn_as(character)
}

fn wrap_paragraph(text: &str, font: &FontId, scale: f32, wrapping: &TextWrapping) -> Vec<Line> {
    let shaped = ShapeLine::new(
        &mut Typefaces::shared().system,
        text,
        &font_choices(text, font),
        Shaping::Advanced,
        TAB_SIZE as u16,
    );
    let (wrap, ellipsis) = match wrapping.max_rows {
        1 => (Wrap::None, Ellipsize::End(EllipsizeHeightLimit::Lines(1))),
        _ => (Wrap::WordOrGlyph, Ellipsize::None),
    };
    let mut wrapped = Vec::new();
    shaped.layout_to_buffer(
        &mut ShapeBuffer::default(),
        font.size * scale,
        Some(wrapping.max_width).filter(|width| width.is_finite()),
        wrap,
        ellipsis,
        None,
        &mut wrapped,
        None,
        Hinting::Disabled,
    );
    let mut lines = Vec::new();
    for line in wrapped.into_iter().take(wrapping.max_rows) {
        lines.push(Line::new(text, line.glyphs, shaped.rtl));
    }
    lines
}

/// Inter comes first, except that Han characters are written differently in each language, and so
/// take the font of any kana or Hangul that is beside them.
fn font_choices(text: &str, font: &FontId) -> AttrsList {
    let weight = if font.family == bold_family() {
        Weight::BOLD
    } else {
        Weight::NORMAL
    };
    let in_family = |name| Attrs::new().family(Family::Name(name)).weight(weight);
    let mut choices = AttrsList::new(&in_family(TEXT_FAMILY));

    let mut scripts = text.chars().map(|character| character.script());
    let telling = scripts
        .find(|script| matches!(script, Script::Hiragana | Script::Katakana | Script::Hangul));
    let Some(family) = family_for(telling.unwrap_or(Script::Unknown)) else {
        return choices;
    };
    for (start, character) in text.char_indices() {
        if character.script() == Script::Han {
            choices.add_span(start..start + character.len_utf8(), &in_family(family));
        }
    }
    choices
}

impl Line {
    fn new(paragraph: &str, mut glyphs: Vec<LayoutGlyph>, is_right_to_left: bool) -> Self {
        let lefts = glyphs.iter().map(|glyph| glyph.x);
        let left = lefts.fold(f32::INFINITY, f32::min);
        let mut width: f32 = 0.0;
        for glyph in &mut glyphs {
            glyph.x -= left;
            width = width.max(glyph.x + glyph.w);
        }
        Self {
            characters: place_characters(paragraph, &glyphs),
            glyphs,
            width,
            is_right_to_left,
        }
    }
}

/// Glyphs come in clusters, such as a ligature or a letter with its marks. A cluster's characters
/// share its width equally.
fn place_characters(paragraph: &str, glyphs: &[LayoutGlyph]) -> Vec<PlacedCharacter> {
    let mut as_typed: Vec<&LayoutGlyph> = glyphs.iter().collect();
    as_typed.sort_by_key(|glyph| glyph.start);
    let mut placed = Vec::new();
    for cluster in as_typed.chunk_by(|one, next| one.start == next.start) {
        let mut left = f32::INFINITY;
        let mut right = f32::NEG_INFINITY;
        for glyph in cluster {
            left = left.min(glyph.x);
            right = right.max(glyph.x + glyph.w);
        }
        let first = cluster[0];
        let (from, to) = if first.level.is_rtl() {
            (right, left)
        } else {
            (left, right)
        };
        let text = paragraph.get(first.start..first.end).unwrap_or_default();
        let step = (to - from) / text.chars().count() as f32;
        for (index, character) in text.chars().enumerate() {
            let before = from + step * index as f32;
            placed.push(PlacedCharacter {
                character,
                before,
                after: before + step,
            });
        }
    }
    placed
}
