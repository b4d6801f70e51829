//! The card that says how a run ended.

use crate::frame::Banner;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::screen::{Align2, Area, Color32, Pos2, Vec2, pos2, vec2};
use crate::view::theme;
use crate::view::viewport::Viewport;

// In points.
const LEAST_TEXT_WIDTH: f32 = 240.0;
const ROW_GAP: f32 = 5.0;
const PADDING: Vec2 = vec2(28.0, 13.0);

struct Row<'a> {
    text: &'a str,
    font: Font,
    colour: Color32,
}

/// `prompt` says what the player can press next, and may be empty.
pub fn draw(canvas: &mut Canvas, view: &Viewport, floor: Area, banner: &Banner, prompt: &str) {
    let rows = rows(banner, prompt);
    let center = center(view, floor, banner);
    let card = Area::from_center_size(center, text_size(canvas, &rows) + PADDING * 2.0);
    canvas.plate(card, theme::fade(theme::NIGHT, 0.93));
    canvas.border(card, theme::ink(banner.ink));

    let mut top = pos2(center.x, card.top() + 14.0);
    for row in rows {
        let area = canvas.text(top, Align2::CENTER_TOP, row.text, row.font, row.colour);
        top.y = area.bottom() + ROW_GAP;
    }
}

fn rows<'a>(banner: &'a Banner, prompt: &'a str) -> Vec<Row<'a>> {
    let mut rows = vec![Row {
        text: &banner.title,
        font: Font::Banner,
        colour: theme::ink(banner.ink),
    }];
    for line in &banner.lines {
        rows.push(Row {
            text: line,
            font: Font::Body,
            colour: theme::TEXT,
        });
    }
    if !prompt.is_empty() {
        rows.push(Row {
            text: prompt,
            font: Font::Strong,
            colour: theme::CYAN,
        });
    }
    rows
}

fn text_size(canvas: &Canvas, rows: &[Row]) -> Vec2 {
    let mut size = vec2(LEAST_TEXT_WIDTH, 0.0);
    for row in rows {
        let row_size = canvas.measure(row.text, row.font, f32::MAX);
        size.x = size.x.max(row_size.x);
        size.y = size.y + row_size.y + ROW_GAP;
    }
    size
}

/// It goes to the far side of the floor from what it must not cover.
fn center(view: &Viewport, floor: Area, banner: &Banner) -> Pos2 {
    let Some(keep_clear) = banner.keep_clear else {
        return view.area.lerp_inside(vec2(0.5, 0.45));
    };
    let away = (floor.center() - view.point(keep_clear)) / floor.size();
    let across = if away.x.abs() < 0.01 {
        0.5
    } else {
        0.5 + 0.22 * away.x.signum()
    };
    let down = if away.y > 0.01 { 0.8 } else { 0.18 };
    view.area.lerp_inside(vec2(across, down))
}
